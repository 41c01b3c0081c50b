// Shorthand for tests of the scenario's own rules.
import { expect } from 'vitest';
import { defaultSetup, type Setup } from '@shared/trench-run/setup';
import { totalOf } from '@shared/parts';
import type { Face, Lane, Slot } from '@shared/trench-run/table';
import { trenchRun } from '..';
import type { Aids } from '@shared/trench-run/aids';
import { openingPlay } from '../rules/roster';
import { scenario, type Scenario } from './scenario';

export const X_WING = 'redsquadronpilot';
export const Y_WING = 'goldsquadronpilot';
export const TIE = 'academypilot';
export const TORPEDO = 'protontorpedoes';
export const ION_TURRET = 'ioncannonturret';

const LANE: Record<string, Lane> = { L: 'left', M: 'middle', R: 'right' };

/** A slot as the rules write it, such as `3RM`. */
export const slot = (name: string): Slot => ({ zone: Number(name[0]), lane: LANE[name[2]!]! });

/** Matches a pose to the 0.05 of XW-2. */
export const near = (x: number, y: number, heading = 0) => ({
  x: expect.closeTo(x, 1),
  y: expect.closeTo(y, 1),
  heading: expect.closeTo(heading, 1),
});

export const faces = (list: string) => list.split(' ') as Face[];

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
  return offered.warning;
};

export const aidsOf = (game: Scenario, side: 'rebels' | 'imperials' = 'rebels') =>
  trenchRun.aids(game.view(side)) as Aids;

/**
 * The real squads and turrets as a round ends, ready for `begin('deployment')`. Every squad due by then, bar Han's,
 * is lined up along the bottom edge. Round 0 is a game yet to be set up.
 */
export function presetTable(round: number, changes: Partial<Setup> = {}): Scenario {
  const setup = { ...defaultSetup(), ...changes };
  const game = scenario({ turrets: true, keepAlive: false, round, setup });
  const { table } = game.play;
  table.ships = openingPlay(setup, 1).table.ships.map((ship, index) => {
    const seat = table.seats.find(({ id }) => id === ship.seat)!;
    const isDue = seat.round <= round && seat.station !== 'eitherLine';
    return isDue ? { ...ship, area: 'surface', pose: { x: 180 + index * 45, y: 30, heading: 90 } } : ship;
  });
  return game;
}

/** Marks ships of a table that is still being set up as lost in an earlier round. */
export function withLosses(game: Scenario, ...ids: string[]): Scenario {
  for (const id of ids) {
    const ship = game.play.table.ships.find((candidate) => candidate.id === id)!;
    Object.assign(ship, { area: 'destroyed', pose: null, slot: null, shields: 0 });
  }
  return game;
}

/** Takes the first formation for each squad that is due, and lists the seats in the order that they were asked. */
export function deployAll(game: Scenario): string[] {
  const seats: string[] = [];
  while (game.phase === 'deployment') {
    seats.push(game.decision.seat);
    game.choose(game.options[0]!);
  }
  return seats;
}
