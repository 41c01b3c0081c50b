import type { DialPreview } from '@shared/trench-run/aids';
import { COMMIT, SET_DIALS } from '@shared/trench-run/decision';
import type { Dial, ShipId } from '@shared/trench-run/table';
import { count, listed } from '@shared/words';
import { useState } from 'react';
import { choose } from '../../../client/playback';
import { YOU, holderName } from '../../../ui/holders';
import { keepFocus } from '../../../ui/input';
import { openingDial } from '../opening-dial';
import { OrderPauses, OrderSwitches } from '../orders/Orders';
import { ordersOf } from '../orders/standing';
import { peopleToAsk, seatsAtControls } from '../teammates';
import { ownPlannable, shipsBeingPlanned } from '../planning';
import { findShip, previewOf, useUi, type TrenchUpdate } from '../state';
import { DialGlyph } from './DialGlyph';
import { DialGrid } from './DialGrid';
import { Portrait } from './Glyphs';
import { SeatFrame } from './SeatFrame';
import { usePlanKeys } from './use-plan-keys';
import './PlanPanel.css';

/** What the hovered or selected dial would do. Its height is fixed, so the grid never shifts under the pointer. */
function DialNotes({ update, picked, selected }: { update: TrenchUpdate; picked: ShipId[]; selected?: Dial }) {
  const hovered = useUi((state) => state.hoveredDial);
  const previews = picked.map((id) => ({ id, preview: previewOf(update, id, hovered ?? selected) }));
  const lead = previews[0]?.preview;
  if (!lead) return <div className="dial-notes" />;
  const problems = previews.flatMap(({ id, preview }) => {
    const who = picked.length > 1 ? `${findShip(update.view, id)?.name}: ` : '';
    if (!preview) return `${who}That is not on its dial.`;
    return (preview.barred ? [preview.barred] : preview.warnings).map(({ reason }) => who + reason);
  });
  return (
    <div className="dial-notes scroll" role="status" tabIndex={0}>
      <strong>
        {lead.label}, {lead.difficulty}.
      </strong>{' '}
      {problems.length > 0 ? <span className="problem">{problems.join(' ')}</span> : lead.note}
    </div>
  );
}

function Summary({ update, ships }: { update: TrenchUpdate; ships: ShipId[] }) {
  return (
    <div className="dial-summary">
      {ships.map((id) => {
        const [ship, preview] = [findShip(update.view, id), previewOf(update, id, update.view.dials[id])];
        return (
          <button key={id} className="row" onClick={() => useUi.setState({ planning: [id] })}>
            <Portrait chassis={ship?.chassis} />
            <span className="clipped">{ship?.name}</span>
            <span className="visually-hidden">{preview?.label}</span>
            <span aria-hidden>{preview && <DialGlyph preview={preview} withSpeed />}</span>
          </button>
        );
      })}
    </div>
  );
}

function WhoseGo({ people: [now, ...later] }: { people: string[] }) {
  if (later.length === 0) return null;
  return (
    <span className="whose-go">
      <strong>
        {now === holderName(YOU) ? (
          'Your go'
        ) : (
          <>
            <bdi>{now}</bdi>’s go
          </>
        )}
      </strong>
      , then <bdi>{listed(later)}</bdi>.{' '}
    </span>
  );
}

const hoverDial = (dial: Dial | null) => useUi.getState().hoveredDial !== dial && useUi.setState({ hoveredDial: dial });

/** One panel for all of one person's seats. Teammates have it in turn. */
export function PlanPanel({ update }: { update: TrenchUpdate }) {
  const { view, aids } = update;
  const planner = useUi((state) => state.planner);
  const planning = useUi((state) => state.planning);
  const seats = seatsAtControls(update, planner);
  const decisions = update.decisions.filter((open) => !open.optional && seats.includes(open.seat));
  const ships = ownPlannable(update);
  const picked = shipsBeingPlanned(update, planning);
  const lead = findShip(view, picked[0]);
  const unset = ships.filter((id) => !view.dials[id]);

  const alike = unset.filter((id) => findShip(view, id)?.area === lead?.area);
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
  usePlanKeys({ ships, picked, alike });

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
  const commits = decisions.map((decision) => ({ decision, option: COMMIT }));
  const commit = {
    label: isReady && warnings.length > 0 ? 'Commit the dials anyway' : 'Commit the dials',
    disabled: !isReady,
    act: () => choose(...commits),
    answer: commits[0],
  };
  const isRisky = picked.some((id) => previewOf(update, id, selected?.dial)?.warnings.length);
  const set = selected && {
    label: (selected.maneuver ? `Set ${selected.label}` : selected.label) + (isRisky ? ' anyway' : ''),
    disabled: selected.barred !== null,
    act: () => setDial(selected),
    answer: answersFor(selected.dial)[0],
  };
  const decision = decisions.find(({ seat }) => seat === lead?.seat) ?? decisions[0];
  if (!decision) return null;
  return (
    <SeatFrame
      update={update}
      decision={decision}
      prompt={
        !lead ? 'Every dial is set' : `Set a dial for ${picked.length > 1 ? count(picked.length, 'ship') : lead.name}`
      }
      hint={
        <>
          <WhoseGo people={peopleToAsk(update, planner)} />
          {!lead ? (
            `${byOrder > 0 ? `Standing orders set ${byOrder}. ` : ''}Pick a ship to change its dial.`
          ) : (
            <>
              {ships.length - unset.length} of {ships.length} set.{' '}
              {picked.length === 1 && alike.length > 1 && (
                <button
                  className="link"
                  aria-keyshortcuts="G"
                  title="Shortcut: G"
                  onMouseDown={keepFocus}
                  onClick={() => useUi.setState({ planning: [...new Set([lead.id, ...alike])] })}
                >
                  One dial for {alike.length === 2 ? 'both' : `all ${alike.length}`}{' '}
                  {lead.area === 'trench' ? 'in the trench' : 'on the surface'}
                </button>
              )}
            </>
          )}
        </>
      }
      sideButtons={<OrderSwitches update={update} ships={picked} />}
      warnings={isReady ? warnings : []}
      main={set ?? commit}
      secondary={set && isReady ? commit : undefined}
    >
      <OrderPauses update={update} ships={picked} />
      <div>
        {lead ? (
          <>
            <DialGrid
              previews={aids.dials[lead.id] ?? []}
              chosen={view.dials[lead.id]}
              selected={selected?.dial}
              onSelect={(dial) => setCursor({ group, dial })}
              onPick={setDial}
              onHover={hoverDial}
            />
            <DialNotes update={update} picked={picked} selected={selected?.dial} />
          </>
        ) : (
          <Summary update={update} ships={ships} />
        )}
      </div>
    </SeatFrame>
  );
}
