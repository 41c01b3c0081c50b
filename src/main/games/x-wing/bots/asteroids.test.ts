import { botChoice } from '@engine/bot-seats';
import { pickOne, randomBelow, seededChance } from '@engine/chance';
import { Match } from '@engine/match';
import { sum } from '@engine/statistics';
import { distance } from '@shared/geometry/plane';
import { asteroidAt } from '@shared/x-wing/asteroids';
import type { Asteroid } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { describe, expect, it } from 'vitest';
import { dogfight } from '..';
import { asteroidsStruck } from '../rules/asteroids/overlap';
import { maneuverOf } from '../rules/maneuvers';
import { plotCourse } from '../rules/movement/bumping';
import { baseOf } from '../rules/pieces';
import { chassisOf } from '../rules/stats';
import { bareTable, inSpace, rock } from '../testing/open-space';
import type { Scenario } from '../testing/scenario';
import { FALCON, TIE, X_WING } from '../testing/shorthand';
import { strikesOn, trapRisk } from './asteroids';
import { briefing, dialsOf, moveOf } from './testing/play-level';

/** An X-wing with a TIE far ahead of it. */
const chase = (...asteroids: Asteroid[]) =>
  inSpace(
    bareTable()
      .add('x', X_WING, { at: [300, 450, 0] })
      .add('tie', TIE, { at: [1500, 450, 180] }),
    asteroids,
  );

function flown(game: Scenario, dial: Parameters<typeof maneuverOf>[0]) {
  const [view, ship, maneuver] = [game.view('rebels'), game.ship('x'), maneuverOf(dial)!];
  const course = plotCourse(baseOf(ship), maneuver, []);
  return {
    strikes: asteroidsStruck(view, baseOf(ship), maneuver, course).length,
    trap: trapRisk(view, ship, { pose: course.pose, stress: 0 }),
  };
}

it('counts the strikes that the rules do, though it measures only the asteroids that are near', () => {
  const chance = seededChance(1);
  const { table } = bareTable()
    .add('tie', TIE, { at: [400, 450, 0] })
    .add('han', FALCON, { at: [400, 450, 0] }).play;
  let strikes = 0;
  for (let trial = 0; trial < 3000; trial++) {
    const ship = pickOne(chance, table.ships);
    const maneuver = pickOne(chance, chassisOf(ship).dial);
    const pose = {
      x: 380 + randomBelow(chance, 260),
      y: 280 + randomBelow(chance, 340),
      heading: randomBelow(chance, 360),
    };
    const field = { ...table, asteroids: [asteroidAt(1 + randomBelow(chance, 6), pose)] };
    const course = plotCourse(baseOf(ship), maneuver, []);
    const struck = asteroidsStruck(field, baseOf(ship), maneuver, course).length;
    expect(strikesOn(field, ship, maneuver, course)).toBe(struck);
    strikes += struck;
  }
  expect(strikes).toBeGreaterThan(300);
});

describe.each(['cadet', 'veteran', 'ace'] as const)('%s', (level) => {
  it('flies round an asteroid that lies on its best course', () => {
    expect(dialsOf(level, chase(), 'rebels')).toEqual({ x: 'straight-4' });
    const game = chase(rock([440, 480], [430, 470]));
    expect(flown(game, dialsOf(level, game, 'rebels').x!).strikes).toBe(0);
  });

  it('does not stop where every next move would strike', () => {
    const game = chase(rock([525, 565], [420, 480]));
    const { x } = dialsOf(level, game, 'rebels');
    expect(flown(game, 'straight-4')).toEqual({ strikes: 0, trap: 1 });
    expect(flown(game, x!).strikes).toBe(0);
    expect(flown(game, x!).trap).toBeLessThan(0.5);
  });

  it.each([
    ['upper', 'primary:lower', rock([380, 410], [470, 530])],
    ['lower', 'primary:upper', rock([380, 410], [370, 430])],
  ])('fires at the other of two like targets when the %s is obstructed', (_which, option, asteroid) => {
    const game = bareTable()
      .add('x', X_WING, { at: [300, 450, 0] })
      .add('upper', TIE, { at: [480, 540, 0] })
      .add('lower', TIE, { at: [480, 360, 0] });
    expect(moveOf(level, inSpace(game, [asteroid]).fight('x'))).toEqual({ option });
  });
});

it('says when a dial keeps clear of an asteroid', () => {
  const game = chase(rock([440, 480], [430, 470])).begin('planning');
  expect(dogfight.bots.ace.advise(briefing(game, 'rebels')).reason).toContain('clear of the asteroids');
});

describe('placing them', () => {
  /** The asteroids of each side, in a game between three X-wings and a swarm. */
  function placed(seed: number) {
    const setup = dogfight.defaultSetup(2, { rebels: 'red-aces', imperials: 'howling-swarm' });
    const match = new Match({ game: dogfight, setup, seed });
    const bySide = { rebels: [] as Asteroid[], imperials: [] as Asteroid[] };
    for (let step = 0; step < 20 && match.waiting[0]!.kind !== 'edge'; step++) {
      const decision = match.waiting[0]!;
      match.choose(botChoice(match, decision, 'cadet'));
      const { asteroids, side } = match.viewFor(decision.seat) as View;
      if (decision.kind === 'asteroid') bySide[side!].push(...asteroids.slice(-1));
    }
    return bySide;
  }

  it('differs from seed to seed, and the smaller squad crowds the middle', () => {
    const fields = [1, 2, 3, 4].map(placed);
    expect(new Set(fields.map((field) => JSON.stringify(field))).size).toBe(4);
    const spread = (side: 'rebels' | 'imperials') =>
      sum(fields.flatMap((field) => field[side]).map(({ pose }) => distance(pose, { x: 457, y: 457 })));
    expect(spread('rebels')).toBeLessThan(0.8 * spread('imperials'));
  });
});
