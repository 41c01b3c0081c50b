// The dice that are on show, in the panel and on the TV.
import { totalOf } from '@shared/parts';
import type { XWingEvent } from '@shared/x-wing/events';
import type { Attack, Face, Pool, ShipId } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { findShip } from './state';

/** The log from the last event of one of these types on. */
export function since(log: XWingEvent[], types: XWingEvent['type'][]): XWingEvent[] {
  const start = log.findLastIndex(({ type }) => types.includes(type));
  return log.slice(Math.max(0, start));
}

/** A die that is no part of an attack. */
export type LoneRoll = Extract<XWingEvent, { face: Face }>;

export const poolOf = (roll: LoneRoll): Pool => ('pool' in roll ? roll.pool : 'red');

const sourceOf = (roll: LoneRoll) => [roll.type, 'card' in roll && roll.card, 'ship' in roll && roll.ship].join();

/** The last attack, and the last die of another kind. `together` has all the dice of a mine, Daredevil or a strike. */
export function diceIn(events: XWingEvent[]) {
  const attack = events.findLast((event) => 'attack' in event)?.attack;
  const rolls = events.filter((event) => 'face' in event);
  const rolled = rolls.at(-1);
  return { attack, rolled, together: rolls.filter((roll) => rolled && sourceOf(roll) === sourceOf(rolled)) };
}

/** Null for a die that is still to be rolled. */
export const facesOf = ({ dice, parts }: Attack, pool: Pool): (Face | null)[] =>
  Array.from({ length: Math.max(dice[pool].length, totalOf(parts[pool])) }, (_, die) => dice[pool][die]?.face ?? null);

export const rollerName = (view: View, id: ShipId): string => findShip(view, id)?.name ?? 'The port';

/** An attack's dice as they lie, and as they lay before the last thing that happened to them. */
export function lyingDice(log: XWingEvent[]): { before: Attack | undefined; isResolved: boolean } {
  const last = log.findLastIndex((event) => 'attack' in event);
  const earlier = log.findLast((event, place) => place < last && 'attack' in event);
  // A weapon that rolls twice keeps its first outcome, so `outcome` cannot tell.
  const isResolved = log[last]?.type === 'attackResolved';
  return { before: earlier && 'attack' in earlier ? earlier.attack : undefined, isResolved };
}

/** Which evade knocks out which attack die, by their places: every hit goes before any crit. */
export function cancellations({ dice }: Attack): { green: number; red: number }[] {
  const showing = (pool: Pool, wanted: Face) => dice[pool].flatMap(({ face }, die) => (face === wanted ? [die] : []));
  const results = [...showing('red', 'hit'), ...showing('red', 'crit')];
  return showing('green', 'evade').flatMap((green, nth) => results.slice(nth, nth + 1).map((red) => ({ green, red })));
}
