// DF-4 to DF-8, through the charts.
import { gapBetween } from '@shared/geometry/outline';
import { asteroidAt } from '@shared/x-wing/asteroids';
import { EDGES } from '@shared/x-wing/mission';
import type { Squad } from '@shared/x-wing/squad';
import { describe, expect, it } from 'vitest';
import { dogfight } from '.';
import { imperial, rebel } from '../../testing/custom-tables';
import { BLOCKING, newDogfight } from '../../testing/open-space';
import { deployAll } from '../../testing/preset-table';
import type { Scenario } from '../../testing/scenario';
import { TIE, faces } from '../../testing/shorthand';

const SIZE = 914.4;
const between = (rebels: Squad, imperials: Squad, changes = {}) =>
  newDogfight({ squads: { rebels, imperials }, ...changes });
/** 21 points against 24, so the Rebels choose. */
const small = (changes = {}) => between(rebel('rookiepilot'), imperial(TIE, TIE), changes).begin('deployment');
const at = (shape: number, x: number, y: number, heading = 0) => ({ shape, pose: { x, y, heading } });

function placeAll(game: Scenario): string[] {
  const seats: string[] = [];
  while (game.decision.kind === 'asteroid') {
    seats.push(game.decision.seat);
    game.choose(game.options[0]!);
  }
  return seats;
}

it('DF-1: the table is 914.4 square, with no trench, port or turret', () => {
  const { map, turrets } = small().view();
  expect(map).toMatchObject({ width: SIZE, height: SIZE });
  expect([map.trench, map.port, turrets]).toEqual([undefined, undefined, []]);
});

describe('DF-4: initiative', () => {
  it('is chosen by the cheaper squad, at printed costs', () => {
    expect(small().decision).toMatchObject({ kind: 'initiative', seat: 'rebel1', rule: 'DF-4' });
    expect(between(rebel('rookiepilot protontorpedoes'), imperial(TIE, TIE)).begin('deployment').decision.seat).toBe(
      'imperial1',
    );
    expect(['take', 'give'].map((option) => small().choose(option).view().initiative)).toEqual(['rebels', 'imperials']);
  });

  it.each([
    ['hit', 'rebel1'],
    ['crit', 'rebel1'],
    ['focus', 'imperial1'],
    ['blank', 'imperial1'],
  ])('at equal cost, a %s gives %s the choice', (face, seat) => {
    const game = between(rebel('rookiepilot'), imperial('tempestsquadronpilot')).dice({ red: faces(face) });
    expect(game.begin('deployment').decision).toMatchObject({ kind: 'initiative', seat });
  });

  it.each([
    ['take', 'rebel1'],
    ['give', 'imperial1'],
  ])('after "%s", %s deploys and moves first at equal skill', (option, first) => {
    const game = between(rebel('rookiepilot'), imperial('tempestsquadronpilot'), { scatter: true }).dice({
      red: faces('hit'),
    });
    expect(deployAll(game.begin('deployment').choose(option).choose('left'))[0]).toBe(first);
    game.plan({ 'rookie-1': 'bank-left-1', 'tempest-2': 'bank-left-1' });
    expect(game.ship(game.eventsOf('moved')[0]!.ship).seat).toBe(first);
  });
});

describe('DF-6: placing asteroids', () => {
  it('goes by turns from the side with initiative, and round its seats', () => {
    const game = small({ seats: { rebels: 1, imperials: 2 } }).choose('give');
    expect(placeAll(game)).toEqual(['imperial1', 'rebel1', 'imperial2', 'rebel1', 'imperial1', 'rebel1']);
    expect(
      game
        .view()
        .asteroids.map(({ shape }) => shape)
        .sort(),
    ).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it('takes any unused one at any angle, and refuses the rest with nothing changed', () => {
    const game = small()
      .choose('take')
      .choose('place', at(2, 400, 400, 397));
    const before = game.state;
    expect(game.view().asteroids).toEqual([asteroidAt(2, { x: 400, y: 400, heading: 37 })]);
    expect(game.decision.shapes).toEqual([1, 3, 4, 5, 6]);
    for (const [payload, words] of [
      [at(2, 600, 600), 'not one of those left'],
      [at(7, 600, 600), 'not one of those left'],
      [at(1, 215, 600), 'range 2 of every edge'],
      [at(1, 600, SIZE - 210), 'range 2 of every edge'],
      [at(1, 520, 400), 'range 1 of every other'],
      [at(1, 400, 400), 'range 1 of every other'],
      [{ shape: 1 }, 'pose'],
    ] as const)
      expect(() => game.choose('place', payload)).toThrow(
        expect.objectContaining({ rule: 'DF-6', message: expect.stringContaining(words) }),
      );
    expect(game.state).toBe(before);
    const ask = (choice) => dogfight.answer(game.view(), game.decisions, { type: 'asteroid', ...choice });
    expect([ask(at(1, 520, 400)), ask(at(1, 600, 600))]).toEqual([expect.objectContaining({ rule: 'DF-6' }), null]);
  });

  it('starts again when none that is left fits', () => {
    const game = small().choose('take');
    for (const choice of BLOCKING) game.choose('place', choice);
    expect(game.eventsOf('asteroidsCleared')).toHaveLength(1);
    expect(game.view().asteroids).toEqual([]);
    expect(game.decision).toMatchObject({ seat: 'rebel1', prompt: 'Place asteroid 1 of 6' });
  });

  it('is an invariant', () => {
    const { state } = small()
      .choose('take')
      .choose('place', at(2, 400, 400));
    state.context.table.asteroids.push(asteroidAt(2, { x: 450, y: 400, heading: 0 }));
    expect(dogfight.violations(state)).toEqual([
      'An asteroid is on the table twice.',
      'Asteroid 2 is too near an edge or another.',
    ]);
  });
});

describe('DF-7: edges', () => {
  const EDGE_LINES = {
    left: [
      { x: 0, y: 0 },
      { x: 0, y: SIZE },
    ],
    right: [
      { x: SIZE, y: 0 },
      { x: SIZE, y: SIZE },
    ],
    top: [
      { x: 0, y: SIZE },
      { x: SIZE, y: SIZE },
    ],
    bottom: [
      { x: 0, y: 0 },
      { x: SIZE, y: 0 },
    ],
  };
  const gapsTo = (game: Scenario, edge: keyof typeof EDGE_LINES) =>
    game.view().asteroids.map(({ outline }) => gapBetween(outline, EDGE_LINES[edge]));

  it.each([
    ['take', 'imperial1', 'right'],
    ['give', 'rebel1', 'left'],
  ] as const)('after "%s", %s picks one, which becomes the %s', (option, seat, own) => {
    for (const edge of EDGES) {
      const game = small({ scatter: true }).choose(option);
      expect(game.decision).toMatchObject({ kind: 'edge', seat });
      const before = gapsTo(game, edge);
      expect(gapsTo(game.choose(edge), own)).toEqual(before.map((gap) => expect.closeTo(gap, 1)));
    }
  });
});

describe('DF-8: deployment', () => {
  const ready = (rebels: Squad, imperials: Squad, changes = {}) =>
    between(rebels, imperials, { scatter: true, ...changes })
      .begin('deployment')
      .choose('take')
      .choose('left');
  const placing = (game: Scenario, ship: string) => (x: number, y: number, heading: number) => () =>
    game.choose('place', { placements: [{ ship, pose: { x, y, heading } }] });

  it('goes from the lowest skill, counting Veteran Instincts', () => {
    const game = ready(
      rebel('greensquadronpilot veteraninstincts', 'rookiepilot'),
      imperial('blacksquadronpilot', TIE),
    );
    deployAll(game);
    expect(game.eventsOf('deployed').map(({ ship, rule }) => `${ship} ${rule}`)).toEqual([
      'academy-4 DF-8',
      'rookie-2 DF-8',
      'black-3 DF-8',
      'green-1 DF-8',
    ]);
    expect(game.phase).toBe('planning');
  });

  it('is at any heading, wholly within 100 of its own edge, and clear of other ships', () => {
    const game = ready(rebel('rookiepilot'), imperial(TIE, TIE));
    const [first, second] = [placing(game, 'academy-2'), placing(game, 'academy-3')];
    for (const refused of [
      first(SIZE - 81, 400, 180),
      first(SIZE - 19, 400, 180),
      first(50, 400, 0),
      first(SIZE - 75, 400, 45),
    ])
      expect(refused).toThrow(expect.objectContaining({ rule: 'DF-8' }));
    first(SIZE - 80, 400, 90)();
    expect(second(SIZE - 60, 420, 0)).toThrow('overlaps Academy 2');
    second(SIZE - 50, 500, 45)();
    expect(game.decision.seat).toBe('rebel1');
  });

  it('lets a large base reach further only if it touches the edge', () => {
    const game = ready(rebel('outerrimsmuggler'), imperial('darthvader'));
    const smuggler = placing(game, 'smuggler-1');
    expect(smuggler(60, 400, 45)).toThrow('within range 1');
    expect(smuggler(50, 400, 45)).toThrow('within range 1');
    smuggler(40 * Math.SQRT2, 400, 45)();
    expect(game.ship('smuggler-1').area).toBe('surface');
  });

  it('has room for the largest fleets', () => {
    const game = ready(rebel(...Array(11).fill('outerrimsmuggler')), imperial(...Array(24).fill(TIE)), {
      points: 300,
      seats: { rebels: 4, imperials: 4 },
    });
    deployAll(game);
    expect(game.view().ships.filter(({ area }) => area !== 'surface')).toEqual([]);
  });
});
