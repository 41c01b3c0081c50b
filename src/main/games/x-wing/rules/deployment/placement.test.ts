import { isInside } from '@shared/geometry/square';
import { REBEL_SQUADS } from '@shared/x-wing/setup';
import { describe, expect, it } from 'vitest';
import { deployAll, presetTable } from '../../testing/preset-table';
import type { Scenario } from '../../testing/scenario';
import { near } from '../../testing/shorthand';
import { baseOf } from '../pieces';

const opening = () => presetTable(0).begin('deployment');
const patrolsTurn = () => opening().choose('upper').choose('lower');

const place = (game: Scenario, ship: string, x: number, y: number, heading = 0) =>
  game.choose('place', { placements: [{ ship, pose: { x, y, heading } }] });

const isBetween = (game: Scenario, seat: string, minX: number, maxX: number) =>
  game.now.table.ships
    .filter((ship) => ship.seat === seat)
    .every((ship) => isInside(baseOf(ship), { minX, maxX, minY: 0, maxY: 900 }));

describe('setting up', () => {
  it('TR-10, TR-11, RU-5: every Rebel but Han goes first, then one TIE squad, and nobody else', () => {
    const game = presetTable(0, { rebels: [...REBEL_SQUADS], imperialSeats: 4 }).begin('deployment');
    expect(deployAll(game)).toEqual(['luke', 'wedge', 'garven', 'tie1']);
    const waiting = game.view().ships.filter(({ area }) => area === 'reserve');
    expect([...new Set(waiting.map(({ seat }) => seat))]).toEqual(['han', 'tie2', 'tie3', 'vader']);
    expect(game.view()).toMatchObject({ round: 1, phase: 'planning' });
  });

  it.each(['centre', 'upper', 'lower'])('TR-10: three squads in the %s formation are behind the line', (formation) => {
    const game = presetTable(0, { rebels: ['luke', 'wedge', 'garven'] }).begin('deployment');
    game.choose(formation).choose(formation).choose(formation);
    for (const seat of ['luke', 'wedge', 'garven']) expect(isBetween(game, seat, 0, 150)).toBe(true);
  });

  it.each(['midway', 'forward', 'port'])('TR-11: the %s patrol is beyond the Rebel line', (formation) => {
    expect(isBetween(patrolsTurn().choose(formation), 'tie1', 150, 1800)).toBe(true);
  });

  it('TR-10, MAP-2: a Rebel needs its whole base at x <= 150', () => {
    expect(place(opening(), 'luke', 130, 450).ship('luke').pose).toEqual(near(130, 450));
    expect(() => place(opening(), 'luke', 130.1, 450)).toThrow(/behind the Rebel line/);
    expect(() => place(opening(), 'luke', 130, 450, 45)).toThrow(/behind the Rebel line/);
  });

  it('TR-11, MAP-2: the patrol needs its whole base at x >= 150, and may be behind the Imperial line', () => {
    const game = place(place(patrolsTurn(), 'academy-10', 170, 450), 'academy-11', 1780, 450);
    expect([game.ship('academy-10').pose, game.ship('academy-11').pose]).toEqual([near(170, 450), near(1780, 450)]);
    expect(() => place(game, 'academy-12', 169.9, 300)).toThrow(/beyond the Rebel line/);
  });

  it('TR-12, MAP-2: an arriving squad needs its whole base at x >= 1650', () => {
    const game = presetTable(1).begin('deployment');
    expect(() => place(game, 'academy-15', 1669.9, 450)).toThrow(/behind the Imperial line/);
    expect(place(game, 'academy-15', 1670, 450).ship('academy-15').pose).toEqual(near(1670, 450));
  });

  it('RU-5: any heading will do', () => {
    expect(place(opening(), 'luke', 75, 450, -137).ship('luke').pose).toEqual(near(75, 450, 223));
  });

  it('RU-5, MAP-1: a ship must be wholly on the table', () => {
    expect(() => place(opening(), 'luke', 19, 450)).toThrow(/wholly on the table/);
    expect(() => place(opening(), 'luke', 100, 881)).toThrow(/wholly on the table/);
    expect(() => place(patrolsTurn(), 'academy-10', 1781, 450)).toThrow(/wholly on the table/);
    expect(() => place(patrolsTurn(), 'academy-10', 900, 19)).toThrow(/wholly on the table/);
  });

  it('RU-5: it may overlap neither a ship nor a turret, but may be flush with one', () => {
    const game = place(opening(), 'luke', 100, 450);
    expect(() => place(game, 'red-2', 100, 489)).toThrow('Red 2 overlaps Luke.');
    expect(place(game, 'red-2', 100, 490).ship('red-2').touching).toEqual([]);
    expect(() => place(patrolsTurn(), 'academy-10', 1010, 250)).toThrow(/overlaps Turret/);
  });

  it('RU-5: a ship placed over the trench is on the surface', () => {
    const game = place(patrolsTurn(), 'academy-10', 850, 450);
    expect(game.ship('academy-10')).toMatchObject({ area: 'surface', slot: null });
  });

  it("a seat places only its own squad's ships, each once", () => {
    expect(() => place(opening(), 'wedge', 100, 450)).toThrow(/not one of the ships being placed/);
    const placements = [100, 200].map((y) => ({ ship: 'luke', pose: { x: 100, y, heading: 0 } }));
    expect(() => opening().choose('place', { placements })).toThrow(/only once/);
  });
});
