// What setting dials is about, whichever screen does it.
import type { Reason } from '@shared/play';
import type { DialPreview } from '@shared/x-wing/aids';
import { COMMIT, SET_DIALS } from '@shared/x-wing/decision';
import type { Dial, ShipId } from '@shared/x-wing/table';
import type { ShipView, View } from '@shared/x-wing/view';
import { count } from '@shared/words';
import { useState } from 'react';
import { choose } from '../../../client/playback';
import { openingDial } from '../opening-dial';
import { ordersOf } from '../orders/standing';
import { ownPlannable, shipsBeingPlanned } from '../planning';
import { findShip, previewOf, useUi, type TrenchUpdate } from '../state';
import { seatsAtControls } from '../teammates';

/** Why these ships may not or should not fly the dial. Each is named if there are several. */
export function problemsWith(
  update: TrenchUpdate,
  ships: ShipId[],
  dial: Dial,
): (Partial<Reason> & { reason: string })[] {
  return ships.flatMap((id) => {
    const preview = previewOf(update, id, dial);
    const who = ships.length > 1 ? `${findShip(update.view, id)?.name}: ` : '';
    if (!preview) return { reason: `${who}That is not on its dial.` };
    return (preview.barred ? [preview.barred] : preview.warnings).map(({ reason, rule }) => ({
      reason: who + reason,
      rule,
    }));
  });
}

/** The table draws this dial's ghost. */
export function hoverDial(dial: Dial | null): void {
  if (useUi.getState().hoveredDial !== dial) useUi.setState({ hoveredDial: dial });
}

export function oneDialFor({ map }: View, { area }: ShipView, alike: ShipId[]): string {
  const where = !map.trench ? '' : area === 'trench' ? ' in the trench' : ' on the surface';
  return `One dial for ${alike.length === 2 ? 'both' : `all ${alike.length}`}${where}`;
}

export type Plan = ReturnType<typeof usePlan>;

/** For all of one person's seats. */
export function usePlan(update: TrenchUpdate) {
  const { view, aids } = update;
  const planner = useUi((state) => state.planner);
  const planning = useUi((state) => state.planning);
  const seats = seatsAtControls(update, planner);
  const decisions = update.decisions.filter((open) => !open.optional && seats.includes(open.seat));
  const ships = ownPlannable(update);
  const picked = shipsBeingPlanned(update, planning);
  const lead = findShip(view, picked[0]);
  const unset = ships.filter((id) => !view.dials[id]);
  const byOrder = ordersOf(update)?.drafted.filter((id) => ships.includes(id)).length ?? 0;

  // The selected dial carries over to the next ship, for flying in formation, but only where that is safe.
  const [cursor, setCursor] = useState<{ group: string; dial: Dial } | null>(null);
  const group = [view.round, ...picked].join();
  const selected =
    (lead && previewOf(update, lead.id, cursor?.group === group ? cursor.dial : view.dials[lead.id])) ??
    openingDial(
      picked.map((id) => aids.dials[id] ?? []),
      cursor?.dial,
    );

  const answersFor = (dial: Dial) => {
    const able = picked.filter((id) => previewOf(update, id, dial)?.barred === null);
    return decisions.flatMap((decision) => {
      const own = able.filter((id) => findShip(view, id)?.seat === decision.seat);
      return own.length > 0
        ? [{ decision, option: SET_DIALS, payload: { dials: Object.fromEntries(own.map((id) => [id, dial])) } }]
        : [];
    });
  };
  const setDial = ({ dial }: DialPreview) => {
    choose(...answersFor(dial));
    if (cursor?.dial !== dial) setCursor({ group, dial });
    if (planning.length > 0) useUi.setState({ planning: [] });
  };

  const warnings = ships.flatMap((id) =>
    (previewOf(update, id, view.dials[id])?.warnings ?? []).map(({ reason, rule }) => ({
      reason: `${findShip(view, id)?.name}: ${reason}`,
      rule,
    })),
  );
  const isReady = unset.length === 0;
  const isRisky = picked.some((id) => previewOf(update, id, selected?.dial)?.warnings.length);
  const commits = decisions.map((decision) => ({ decision, option: COMMIT }));
  return {
    decision: decisions.find(({ seat }) => seat === lead?.seat) ?? decisions[0],
    planner,
    ships,
    picked,
    lead,
    unset,
    /** The ships without a dial that are where the lead is. */
    alike: unset.filter((id) => findShip(view, id)?.area === lead?.area),
    selected,
    isReady,
    isRisky,
    warnings,
    prompt: !lead
      ? 'Every dial is set'
      : `Set a dial for ${picked.length > 1 ? count(picked.length, 'ship') : lead.name}`,
    hintWhenReady: `${byOrder > 0 ? `Standing orders set ${byOrder}. ` : ''}Pick a ship to change its dial.`,
    select: (dial: Dial) => setCursor({ group, dial }),
    setDial,
    set: selected && {
      label: (selected.maneuver ? `Set ${selected.label}` : selected.label) + (isRisky ? ' anyway' : ''),
      disabled: selected.barred !== null,
      act: () => setDial(selected),
      answer: answersFor(selected.dial)[0],
    },
    commit: {
      label: isReady && warnings.length > 0 ? 'Commit the dials anyway' : 'Commit the dials',
      disabled: !isReady,
      act: () => choose(...commits),
      answer: commits[0],
    },
  };
}
