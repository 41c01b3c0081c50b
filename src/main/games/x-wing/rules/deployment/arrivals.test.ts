import { REBEL_SQUADS, type Setup } from '@shared/x-wing/setup';
import { describe, expect, it } from 'vitest';
import { deployAll, presetTable, withLosses } from '../../testing/preset-table';
import { scenario } from '../../testing/scenario';
import { TIE, X_WING, near, roll } from '../../testing/shorthand';

const FOUR_REBELS = { rebels: [...REBEL_SQUADS] };

const startOf = (round: number, setup: Partial<Setup> = {}, ...lost: string[]) =>
  withLosses(presetTable(round - 1, setup), ...lost).begin('deployment');

const arrivals = (...args: Parameters<typeof startOf>) => deployAll(startOf(...args));

describe('Imperial reinforcements', () => {
  it.each([
    [2, [['vader'], [], []]],
    [3, [['tie2'], ['vader'], []]],
    [4, [['tie2'], ['tie3'], ['vader']]],
  ])("TR-12, RU-4, EX-14: with %i seats, one squad a round comes from round 2, Vader's last", (seats, expected) => {
    expect([2, 3, 4].map((round) => arrivals(round, { imperialSeats: seats }))).toEqual(expected);
  });

  it('TR-12: they come on behind the Imperial line', () => {
    expect(startOf(2).decision.regions).toEqual([{ minX: 1650, maxX: 1800, minY: 0, maxY: 900 }]);
  });

  it('RU-6: Han comes first, then the arriving squad, then returning TIEs, and all get dials that round', () => {
    const game = startOf(3, {}, 'red-2', 'red-3', 'gold-4', 'academy-10');
    expect(deployAll(game)).toEqual(['han', 'vader', 'tie1']);
    const firstToPlan = game.decisions.map(({ ship }) => ship);
    expect(firstToPlan).toEqual(expect.arrayContaining(['han', 'vader', 'academy-10']));
    expect(game.view().round).toBe(3);
  });

  it('RU-6: a ship with no room waits a round', () => {
    const game = scenario().add('tie', TIE, { at: [900, 100, 0] });
    // One base-width of table is left behind the line, and a single ship fills it.
    game.play.table.map = { ...game.play.table.map, imperialLine: 1760, height: 60 };
    game.add('x', X_WING, { at: [1780, 30, 180] });
    withLosses(game, 'tie').begin('deployment');
    expect(game.eventsOf('heldBack')).toMatchObject([{ ship: 'tie', noRoom: true }]);
    expect(game.view()).toMatchObject({ round: 2, phase: 'planning' });

    game.plan({ x: 'straight-4' }).decline();
    expect(deployAll(game)).toEqual(['tie1']);
    expect(game.ship('tie').area).toBe('surface');
    expect(game.view().round).toBe(3);
  });
});

describe('Han', () => {
  it('TR-13, RU-7: may come in round 5, and no sooner without losses', () => {
    expect([2, 3, 4, 5].map((round) => arrivals(round).includes('han'))).toEqual([false, false, false, true]);
  });

  it('TR-13, RU-7, EX-14: may come the round after losses equal the Rebel seats, his own included', () => {
    expect(arrivals(4, {}, 'red-2', 'red-3')).toEqual([]);
    expect(arrivals(4, {}, 'red-2', 'red-3', 'biggs')).toEqual(['han']);
  });

  it('RU-7, EX-14: with four Rebel seats, needs a fourth loss or round 5', () => {
    expect(arrivals(4, FOUR_REBELS, 'red-2', 'red-3', 'biggs')).toEqual([]);
    expect(arrivals(5, FOUR_REBELS, 'red-2', 'red-3', 'biggs')).toEqual(['han']);
    expect(arrivals(4, FOUR_REBELS, 'red-2', 'red-3', 'biggs', 'dutch')).toEqual(['han']);
  });

  it('RU-7: counts losses of any kind, and waits for the next round to start', () => {
    const game = scenario({ setup: { rebels: ['luke', 'han'] } })
      .add('han', 'hansolo', { at: [0, 0, 0], area: 'reserve', seat: 'han' })
      .add('walled', X_WING, { at: '2RL' })
      .add('fled', 'lukeskywalker', { at: [50, 100, 180] });
    game.play.table.ships.find(({ id }) => id === 'han')!.pose = null;
    game.activate({ walled: 'left', fled: 'straight-1' });
    expect(game.decision).toMatchObject({ kind: 'deploy', seat: 'han' });
    expect(game.view().round).toBe(2);
  });

  it('RU-7: Imperial losses do not count', () => {
    expect(arrivals(4, {}, 'mauler', 'backstabber', 'vader')).toEqual([]);
  });

  it('TR-13: may come behind either line, and nowhere between', () => {
    const at = (x: number) =>
      startOf(5).choose('place', { placements: [{ ship: 'han', pose: { x, y: 450, heading: 0 } }] });
    expect(at(110).ship('han').pose).toEqual(near(110, 450));
    expect(at(1690).ship('han').pose).toEqual(near(1690, 450));
    for (const x of [111, 900, 1689]) expect(() => at(x)).toThrow(/behind either line/);
  });

  it('RU-7: may stay away, and is offered again at each later start', () => {
    const game = startOf(5).decline();
    expect(game.ship('han').area).toBe('reserve');
    expect(game.phase).toBe('planning');
    expect([6, 10].map((round) => arrivals(round))).toEqual([['han'], ['han']]);
  });
});

describe('returning TIEs', () => {
  it('TR-9, RU-8, EX-14: one destroyed in round 2 is back for round 3, fresh, behind the Imperial line', () => {
    const game = scenario({ round: 2 })
      .add('x', X_WING, { at: [300, 100, 0], locks: ['tie'] })
      .add('tie', 'blacksquadronpilot', {
        at: [500, 100, 0],
        seat: 'tie2',
        stress: 1,
        faceDown: 1,
        faceUp: ['damagedengine'],
      })
      .fight('x')
      .attack('tie', roll('hit blank blank', 'blank blank blank'))
      .decline();
    expect(game.view().round).toBe(3);
    expect(game.decision).toMatchObject({ seat: 'tie2', regions: [{ minX: 1650, maxX: 1800 }] });
    expect(game.choose('centre').ship('tie')).toMatchObject({
      pilot: 'blacksquadronpilot',
      seat: 'tie2',
      area: 'surface',
      damage: 0,
      faceUp: [],
      tokens: { stress: 0 },
    });
    expect(game.ship('x').locks).toEqual([]);
  });

  it('RU-8: a wall crash counts, so does fleeing, and there is no limit', () => {
    const game = scenario().add('tie', TIE, { at: '2IR' }).activate({ tie: 'right' });
    for (let life = 0; life < 3; life++) {
      game.choose('place', { placements: [{ ship: 'tie', pose: { x: 1750, y: 450, heading: 0 } }] });
      game.plan({ tie: 'straight-2' });
    }
    expect(game.eventsOf('destroyed').map(({ cause }) => cause)).toEqual(['wall', 'fled', 'fled', 'fled']);
    expect(game.decision.kind).toBe('deploy');
  });

  it('RU-8: named Imperials and Rebels never return', () => {
    expect(arrivals(4, {}, 'vader', 'backstabber', 'mauler', 'red-2', 'gold-4')).toEqual([]);
  });
});
