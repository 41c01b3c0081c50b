import { gather } from '@engine/memory';
import { entriesIn } from '@engine/menu';
import { mapEffects } from '@engine/prompt';
import type { Reason } from '@shared/play';
import { cardRule } from '@shared/x-wing/phrases';
import type { Ship, Table } from '@shared/x-wing/table';
import type { AbilityContext, BarAction, Rules } from '../../cards/card';
import { abilityName, card } from '../../cards/registry';
import { hooksFor } from '../../scenarios/hooks';
import { isFixed, isOffSurface } from '../../scenarios/terms';
import { isDueForRemoval } from '../damage/removal';
import { declining, gain, triggers, using, type Frame, type FrameOf } from '../frames';
import type { Action } from '../hooks';
import { isInPlay, piece } from '../pieces';
import { askAbout, decline, isOffer, withEffects, type Entry, type Prompt, type Section } from '../prompt';
import { announce, type Play } from '../state';
import { actionBarOf, cardThat, cardsOf, mindsStress } from '../stats';
import { ruleOf } from '../tokens';
import { lockOffers, whyNoLockOffered } from './locks';
import { barrelRollEntries, boostEntries } from './repositioning';

export const ACTION_NAMES: Record<BarAction, string> = {
  focus: 'Focus',
  evade: 'Evade',
  lock: 'Target lock',
  'barrel-roll': 'Barrel roll',
  boost: 'Boost',
};

function barEntries(context: AbilityContext, action: BarAction, free: boolean): Entry[] {
  const { table, ship } = context;
  const option = { id: action, verb: action, label: ACTION_NAMES[action], ship: ship.id };
  switch (action) {
    case 'focus':
      return [
        {
          ...option,
          detail: 'Turns focus results into hits or evades, once this round',
          effects: [gain(ship.id, 'focus')],
        },
      ];
    case 'evade':
      return [{ ...option, detail: 'Adds one evade result, once this round', effects: [gain(ship.id, 'evade')] }];
    case 'lock': {
      const offers = lockOffers(context, !free);
      return offers.length > 0 ? offers : [{ ...option, ...whyNoLockOffered(context) }];
    }
    case 'barrel-roll':
      return barrelRollEntries(table, ship);
    case 'boost':
      return boostEntries(table, ship);
  }
}

/** XW-41: why the ship cannot take this action of its action bar, if a card forbids it. */
export function whyActionBarred(ship: Ship, action: BarAction): Reason | undefined {
  const barring = cardThat(ship, 'barsActionBar');
  return barring && actionBarOf(ship).includes(action)
    ? { reason: `${barring.name} bars the action bar.`, rule: cardRule(barring.id) }
    : undefined;
}

/** XW-21. */
function actionsOf(context: AbilityContext, free: boolean): Action[] {
  const { ship } = context;
  const cards = cardsOf(ship).filter((held, place, all) => held.action && all.indexOf(held) === place);
  const fromBar = actionBarOf(ship).map((id): Action => ({
    id,
    label: ACTION_NAMES[id],
    verbs: [id],
    barred: whyActionBarred(ship, id),
    entries: () => barEntries(context, id, free),
  }));
  const fromCards = gather(cards, ({ id, name, action }) =>
    action ? [{ id, label: name, entries: () => action(context).map((entry) => ({ ...entry, card: id })) }] : [],
  );
  return [...(hooksFor(context.table).actions?.(context.table, ship) ?? []), ...fromBar, ...fromCards];
}

/** XW-10. */
export const canAct = (ship: Ship): boolean =>
  isInPlay(ship) && !isFixed(ship) && (ship.tokens.stress === 0 || !mindsStress(ship));

export const actionsPerStep = (ship: Ship): number =>
  Math.max(1, ...cardsOf(ship).map((held) => held.actionsPerStep ?? 1));

const reviewed = (table: Table, ship: Ship, entries: Entry[]): Entry[] =>
  (isOffSurface(ship) ? hooksFor(table).reviewActions?.(table, ship, entries) : undefined) ?? entries;

/** A section for each action. `afterwards` follows the action and all that it sets off. */
function actionSections(
  context: AbilityContext,
  { free, among }: Pick<FrameOf<'pickAction'>, 'free' | 'among'>,
  afterwards: Frame[] = [],
): Section[] {
  const { ship } = context;
  const ignoresStress = ship.tokens.stress > 0 ? cardThat(ship, 'actsWhenStressed') : undefined;
  const actions = actionsOf(context, free).filter(({ id }) => !among || among.includes(id));
  return actions.map(({ id, label, barred, verbs, entries }): Section => {
    const why = ship.actionsTaken.includes(id) ? { reason: 'Already taken this round.', rule: 'XW-21' } : barred;
    if (why) return { entries: [{ id, verb: id, label, ...why }] };
    const around = (effects: Frame[]): Frame[] => [
      ...(ignoresStress ? [using(ship.id, ignoresStress.id)] : []),
      { type: 'takeAction', ship: ship.id, action: id, free },
      ...effects,
      triggers({ name: 'afterAction', ship: ship.id, action: id }),
      ...afterwards,
    ];
    return { verbs, entries, around };
  });
}

/** The sections' entries, each with all its effects. */
const unfolded = (sections: Section[]): Entry[] =>
  gather(sections, (section) => {
    const { around } = section;
    return entriesIn(section).map((entry) => (around ? mapEffects(entry, around) : entry));
  });

/** Why the ship could take no free action now, or none `among` these. */
export function whyNoFreeAction(context: AbilityContext, among?: string[]): Reason | null {
  const { ship } = context;
  if (!canAct(ship)) return { reason: `${ship.name} is stressed.`, rule: 'XW-10' };
  const hasOne = actionSections(context, { free: true, among }).some((section) => entriesIn(section).some(isOffer));
  return hasOne ? null : { reason: `${ship.name} has no action left to take.`, rule: 'XW-21' };
}

/** A free action that one of the ship's own cards grants. */
function grantedActionPrompt({ table, ship, rules }: AbilityContext, id: string, actions: Entry[]): Prompt[] {
  const offers = actions.filter(isOffer);
  if (isDueForRemoval(table, ship)) return [];
  const held = card(id);
  const { before = [], after = [], detail, warning } = held.aroundFreeAction?.({ table, ship, rules }) ?? {};
  const entries = actions.map((entry) =>
    withEffects(
      { ...entry, card: id, ...(warning && !entry.warning && { warning }) },
      [using(ship.id, id), ...before],
      after,
    ),
  );
  const isOnlyAFreeFocus = after.length === 0 && offers.length === 1 && offers[0]?.verb === 'focus';
  const pass = decline('No free action', offers.length > 0 ? [declining(ship.id, id)] : []);
  return askAbout(ship, {
    kind: 'action',
    prompt: `Choose a free action for ${ship.name}, from ${abilityName(held)}`,
    rule: cardRule(id),
    hint: detail,
    routine: isOnlyAFreeFocus ? { kind: 'dice', option: 'focus' } : undefined,
    entries: reviewed(table, ship, [...entries, pass]),
  });
}

export function actionPrompt({ table }: Play, frame: FrameOf<'pickAction'>, rules: Rules): Prompt[] {
  const ship = piece(table, frame.ship);
  // The first action can cost a ship the ability that gave it a second.
  if (!canAct(ship) || (frame.isExtra && actionsPerStep(ship) === 1)) return [];
  const context = { table, ship, rules };
  if (frame.card) return grantedActionPrompt(context, frame.card, unfolded(actionSections(context, frame)));
  const again: Frame[] = frame.left > 1 ? [{ ...frame, left: frame.left - 1, isExtra: true }] : [];
  const sections = [...actionSections(context, frame, again), { entries: [decline('No action')] }];
  // A scenario has to see every entry to review them.
  const entries = isOffSurface(ship) ? unfolded(sections) : null;

  const isSecond = !frame.free && frame.left < actionsPerStep(ship);
  const granter = isSecond && cardThat(ship, 'actionsPerStep');
  const what = frame.free ? 'a free action' : isSecond ? 'a second action' : 'an action';
  return askAbout(ship, {
    kind: 'action',
    prompt: `Choose ${what} for ${ship.name}`,
    rule: granter ? cardRule(granter.id) : ((entries && hooksFor(table).actionRule?.(entries)) ?? 'XW-21'),
    entries: entries ? reviewed(table, ship, entries) : [],
    sections: entries ? [] : sections,
  });
}

export function takeAction(play: Play, { ship, action, free }: FrameOf<'takeAction'>): void {
  const actor = piece(play.table, ship);
  actor.actionsTaken = [...actor.actionsTaken, action];
  announce(play, { type: 'actionTaken', ship, action, free, rule: ruleOf(action) });
}
