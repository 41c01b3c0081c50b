// Small tables for the tests of the base rules and the cards, and short ways to play on them.
import type { Dial } from '@shared/x-wing/table';
import { pilot } from '../cards/registry';
import { chassis } from '../cards/ships';
import { scenario, type Scenario, type ShipSpec } from './scenario';
import { TIE, Y_WING, blanks, roll } from './shorthand';

export type Kit = Omit<ShipSpec, 'at'>;
export type Entrant = string | (Kit & { pilot: string });

/** A table whose round stays open: in a far corner a picket has the last shot of Combat, and waits to take it. */
export const openTable = (options?: Parameters<typeof scenario>[0]) =>
  scenario(options)
    .add('picket', TIE, { at: [40, 860, 0], lentSkill: 0 })
    .add('decoy', Y_WING, { at: [140, 860, 0] });

function enter(table: Scenario, id: string, entrant: Entrant, at: [number, number, number]) {
  const { pilot: pilotId, ...kit } = typeof entrant === 'string' ? { pilot: entrant } : entrant;
  return table.add(id, pilotId, { ...kit, at });
}

function halfBase(entrant: Entrant) {
  return chassis[pilot(typeof entrant === 'string' ? entrant : entrant.pilot).chassis].base === 'large' ? 40 : 20;
}

/** Ship `a` alone at (700, 300, 0). */
export const solo = (entrant: Entrant) => enter(openTable(), 'a', entrant, [700, 300, 0]);

/** Ship `a` as in `solo`, and ship `d` facing it from the middle of a range band. Two small ships: x = 790, 890, 990. */
export function duel(attacker: Entrant, defender: Entrant, range = 2) {
  const x = 700 + halfBase(attacker) + (range * 100 - 50) + halfBase(defender);
  return enter(solo(attacker), 'd', defender, [x, 300, 180]);
}

/** Only `a` moves. */
export const fly = (table: Scenario, dial: Dial) => table.activate({ a: dial });

/** Runs to the turn of `a` in Combat. */
export const takeAim = (table: Scenario) => table.fight('a', 'picket');

/** `a` attacks `d`. Faces beyond the first roll serve rerolls and cards. */
export const shoot = (table: Scenario, red: string, green: string, weapon = 'primary') =>
  takeAim(table).attack('d', { weapon, ...roll(red, green) });

/** The dice of the latest attack, as last announced. */
export function showing(table: Scenario, pool: 'red' | 'green') {
  const last = table.events.findLast((event) => 'attack' in event);
  return last && 'attack' in last ? last.attack.dice[pool].map(({ face }) => face).join(' ') : undefined;
}

/** Plays the waiting ship's attack with blanks, and counts the dice that each side rolled. */
export function countDice(table: Scenario, target = 'd', weapon = 'primary') {
  table.attack(target, { weapon, ...roll(blanks(8), blanks(8)) });
  while (table.decision.kind === 'dice') table.decline();
  const { red, green } = table.eventsOf('attackResolved').at(-1)!.attack.dice;
  return { red: red.length, green: green.length };
}

export const diceIn = (table: Scenario, weapon = 'primary') => countDice(takeAim(table), 'd', weapon);

/** The kinds of thing that happened, in order, leaving out every other kind. */
export const sequence = (table: Scenario, ...types: Scenario['events'][number]['type'][]) =>
  table.events.map(({ type }) => type).filter((type) => types.includes(type));

export const actionsOffered = (table: Scenario) =>
  table.decision.kind === 'action' ? [...new Set(table.options.map((id) => id.split(':')[0]))].sort() : [];

/** The ids of the cards that were used, and of those that were declined. */
export const cardsUsed = (table: Scenario) => table.eventsOf('abilityUsed').map(({ card }) => card);
export const cardsDeclined = (table: Scenario) => table.eventsOf('abilityDeclined').map(({ card }) => card);

/** Passes on everything up to the next Planning. */
export function finishRound(table: Scenario) {
  while (table.phase !== 'planning' && table.phase !== 'deployment') table.decline();
  return table;
}
