import type { Mission, Objective } from '@shared/x-wing/mission';
import { describe, expect, it } from 'vitest';
import { scenarioGame } from '..';
import { bareTable, inSpace, withObjectives } from '../testing/open-space';
import type { Scenario } from '../testing/scenario';
import { TIE, TORPEDO, X_WING, Y_WING } from '../testing/shorthand';
import { goalOf } from './goals';
import { briefing, dialsOf, flyRounds, moveOf } from './testing/play-level';

const leave = (edge: 'right' | 'top'): Objective => ({ type: 'leave', side: 'rebels', ships: ['x'], count: 1, edge });
const destroy = (side: 'rebels' | 'imperials', ...ships: string[]): Objective => ({
  type: 'destroy',
  side,
  ships,
  count: ships.length,
});
const PROTECT = { type: 'protect', side: 'rebels', ships: ['y'] } satisfies Objective;

const adviceOn = (game: Scenario) => scenarioGame.bots.ace.advise(briefing(game, 'rebels')).reason;

describe('errands', () => {
  function errands(objectives: Objective[], changes: Partial<Mission>, round = 1) {
    const game = bareTable(round)
      .add('x', X_WING, { at: [1400, 450, 0] })
      .add('y', Y_WING, { at: [300, 600, 0] })
      .add('tie', TIE, { at: [900, 450, 180] });
    const view = withObjectives(game, objectives, changes).begin('planning').view();
    return view.ships.map((ship) => goalOf(view, ship).errand).join(' ');
  }

  it.each<[string, Objective[], number | null, number, string]>([
    ['a protected ship keeps away, and its guard fights', [PROTECT], 8, 1, 'fight flee fight'],
    ['nobody runs with no round limit', [PROTECT], null, 1, 'fight fight fight'],
    ['an outgunned side that has only to last runs', [destroy('rebels', 'tie')], 8, 1, 'fight fight flee'],
    [
      'a stronger side that has only to last fights at first',
      [destroy('imperials', 'x', 'y')],
      8,
      1,
      'fight fight fight',
    ],
    ['and keeps away at the end', [destroy('imperials', 'x', 'y')], 8, 7, 'flee flee fight'],
    ['nobody runs from a ship that is leaving', [leave('right')], 8, 7, 'right fight fight'],
    [
      'a ship stays while its side has more to do',
      [leave('right'), destroy('rebels', 'tie')],
      12,
      1,
      'fight fight fight',
    ],
    ['but leaves in time', [leave('right'), destroy('rebels', 'tie')], 12, 9, 'right fight fight'],
  ])('%s', (_name, objectives, rounds, round, expected) => {
    expect(errands(objectives, { rounds }, round)).toBe(expected);
  });

  it('go by the score when both sides have objectives', () => {
    const game = bareTable(5)
      .add('x', X_WING, { at: [300, 450, 0] })
      .add('tie', TIE, { at: [900, 450, 180] })
      .add('lost', TIE, { at: [900, 600, 180], area: 'destroyed', pose: null });
    const view = inSpace(game, [], { rounds: 6 }).begin('planning').view();
    const [ahead, behind] = view.ships.map((ship) => goalOf(view, ship));
    expect([ahead!.errand, behind!.errand]).toEqual(['flee', 'fight']);
    expect(behind!.caution).toBeLessThan(ahead!.caution);
  });
});

describe.each(['cadet', 'veteran', 'ace'] as const)('%s', (level) => {
  const courier = (edge: 'right' | 'top', x: number) =>
    withObjectives(
      bareTable()
        .add('x', X_WING, { at: [x, 600, 0] })
        .add('tie', TIE, { at: [100, 100, 0] }),
      [leave(edge)],
      { rounds: 4 },
    );

  it.each([
    ['right', 1400],
    ['top', 1500],
  ] as const)('leaves by the %s edge, and by no other', (edge, x) => {
    expect(flyRounds(level, courier(edge, x), 4).ship('x').area).toBe('escaped');
  });

  it('fires at the ship that it must destroy, though another is an easier shot', () => {
    const table = () =>
      bareTable()
        .add('x', X_WING, { at: [300, 450, 0] })
        .add('near', TIE, { at: [400, 490, 0] })
        .add('mark', TIE, { at: [490, 400, 0] });
    expect(moveOf(level, inSpace(table()).fight('x'))).toEqual({ option: 'primary:near' });
    expect(moveOf(level, withObjectives(table(), [destroy('rebels', 'mark')]).fight('x'))).toEqual({
      option: 'primary:mark',
    });
  });

  it('makes for the protected ship, though its guard is nearer', () => {
    const table = () =>
      bareTable()
        .add('tie', TIE, { at: [900, 450, 90] })
        .add('x', X_WING, { at: [1600, 450, 90] })
        .add('y', Y_WING, { at: [130, 450, 90] });
    expect(dialsOf(level, inSpace(table()), 'imperials').tie).toMatch(/right/);
    expect(dialsOf(level, withObjectives(table(), [PROTECT], { rounds: 8 }), 'imperials').tie).toMatch(/left/);
  });

  it('takes a protected ship away from the fight that it would otherwise join', () => {
    const table = () =>
      bareTable()
        .add('y', Y_WING, { at: [800, 450, 90] })
        .add('x', X_WING, { at: [1000, 150, 0] })
        .add('tie', TIE, { at: [1400, 500, 180] });
    expect(dialsOf(level, inSpace(table()), 'rebels').y).toMatch(/right/);
    expect(dialsOf(level, withObjectives(table(), [PROTECT], { rounds: 8 }), 'rebels').y).toMatch(/left/);
  });

  it('repeats no move for ever in a long fight', () => {
    const dialsIn = (...rounds: number[]) =>
      new Set(
        rounds.map((round) => {
          const game = bareTable(round)
            .add('x', X_WING, { at: [700, 450, 0] })
            .add('tie', TIE, { at: [1500, 450, 180] });
          return dialsOf(level, inSpace(game), 'rebels').x;
        }),
      );
    expect(dialsIn(17, 18, 19, 20).size).toBe(1);
    expect(dialsIn(40, 41, 42, 43, 44, 45).size).toBeGreaterThan(2);
  });

  it('fires its only torpedo at a ship when there is no port', () => {
    const game = bareTable()
      .add('y', Y_WING, { at: [300, 450, 0], upgrades: [TORPEDO], locks: ['tie'] })
      .add('tie', TIE, { at: [590, 450, 180] });
    expect(moveOf(level, inSpace(game).fight('y'))).toEqual({ option: `${TORPEDO}:tie` });
  });

  it('leaves a trench that leads to no objective, unless it is hiding there', () => {
    const inTrench = (objective: Objective) => {
      const game = bareTable()
        .add('y', Y_WING, { at: '2RM' })
        .add('vader', 'darthvader', { at: [1500, 750, 180] });
      Object.assign(game.play.table.mission, { game: 'scenario', objectives: [objective], tiesReturn: false });
      return dialsOf(level, game, 'rebels').y;
    };
    expect([destroy('rebels', 'vader'), PROTECT].map(inTrench)).toEqual(['exit', 'straight']);
  });
});

it('gives the objective as the reason for a dial', () => {
  const table = (objective: Objective) =>
    withObjectives(
      bareTable()
        .add('x', X_WING, { at: [1700, 450, 0] })
        .add('vader', 'darthvader', { at: [900, 450, 0] }),
      [objective],
      { rounds: 8 },
    ).begin('planning');
  expect(adviceOn(table(leave('right')))).toMatch(/to get away by the right edge\.$/);
  expect(adviceOn(table(leave('top')))).toMatch(/to make for the top edge\.$/);
  expect(adviceOn(table({ ...PROTECT, ships: ['x'] }))).toMatch(/while the rounds run out\.$/);
});
