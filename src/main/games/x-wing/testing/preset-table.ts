// Tables with the scenario's own squads on them.
import { defaultSetup, type Setup } from '@shared/x-wing/setup';
import { openingPlay } from '../scenarios/trench-run/setup/opening';
import { scenario, type Scenario } from './scenario';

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
