// Shorthand for every test: card ids, dice and poses, and what a table is offering.
import { totalOf } from '@shared/parts';
import type { Reason } from '@shared/play';
import type { Aids } from '@shared/x-wing/aids';
import type { Dial, Face } from '@shared/x-wing/table';
import { expect } from 'vitest';
import { trenchRun } from '..';
import type { Scenario, ShipSpec } from './scenario';

export const X_WING = 'redsquadronpilot';
export const Y_WING = 'goldsquadronpilot';
export const TIE = 'academypilot';
export const FALCON = 'hansolo';
export const VADER = 'darthvader';
export const TORPEDO = 'protontorpedoes';
export const ION_TURRET = 'ioncannonturret';

/** Matches a pose to the 0.05 of XW-2. */
export const near = (x: number, y: number, heading = 0) => ({
  x: expect.closeTo(x, 1),
  y: expect.closeTo(y, 1),
  heading: expect.closeTo(heading, 1),
});

export const faces = (list: string) => list.split(' ').filter(Boolean) as Face[];

export const blanks = (amount: number) => Array(amount).fill('blank').join(' ');

/** Both rolls of an attack, as in `roll('hit blank', 'evade')`. */
export const roll = (red: string, green: string) => ({ red: faces(red), green: faces(green) });

/** Each attack on offer, as "range 1: 3 v 2". Empty when nobody is being asked to fire. */
export function shots(game: Scenario): Record<string, string> {
  const options = game.decisions.flatMap((decision) => decision.options);
  return Object.fromEntries(
    options.flatMap(({ id, shot }) =>
      shot ? [[id, `range ${shot.range}: ${totalOf(shot.parts.red)} v ${totalOf(shot.parts.green)}`]] : [],
    ),
  );
}

/** What the waiting ship may lock. */
export const lockable = (game: Scenario) =>
  game.decision.options.filter(({ verb }) => verb === 'lock').map(({ target }) => target);

export const warningOn = (game: Scenario, option: string) => {
  const offered = game.decision.options.find(({ id }) => id === option);
  if (!offered) throw new Error(`"${option}" is not on offer.`);
  return offered.warning?.reason;
};

export const aidsOf = (game: Scenario, side: 'rebels' | 'imperials' = 'rebels') =>
  trenchRun.aids(game.view(side)) as Aids;

/** A ship with one torpedo. */
export const withTorpedoAt = (at: ShipSpec['at'], more: Partial<ShipSpec> = {}): ShipSpec => ({
  at,
  upgrades: [TORPEDO],
  ...more,
});

/** Adds an X-wing that is locked on the port, and fires its one die. The port rolls blanks. */
export const fireAtPort = (game: Scenario, red: string, id = 'x') =>
  game
    .add(id, X_WING, withTorpedoAt('6RM', { locks: ['port'] }))
    .fight(id)
    .attack('port', { weapon: TORPEDO, ...roll(red, blanks(3)) });

export const inWords = (reasons: Reason[]) => reasons.map(({ reason }) => reason);

export const warningsOf = (game: Scenario, ship: string, dial: Dial) =>
  inWords(aidsOf(game).dials[ship]!.find((preview) => preview.dial === dial)!.warnings);
