// DF-9 to DF-12, and SC-1 to SC-6.
import type { Mission, Objective } from '@shared/x-wing/mission';
import type { Scenario as Plan, ScenarioSquad } from '@shared/x-wing/scenario';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { openingOf } from '../scenarios/opening';
import { bareTable, inSpace, newDogfight, openedOn, rock, withObjectives } from '../testing/open-space';
import { deployAll, withLosses } from '../testing/preset-table';
import { scenario, type Scenario } from '../testing/scenario';
import { FALCON, TIE, VADER, X_WING, aidsOf, roll } from '../testing/shorthand';
import { scoreOf } from './objectives';

/** Two Rebels of 23 points by the right edge, and Imperials of 12 and 29 by the left. */
const fourShips = (round = 1) =>
  bareTable(round)
    .add('x', X_WING, { at: [1700, 200, 0] })
    .add('y', X_WING, { at: [1700, 820, 90] })
    .add('t', TIE, { at: [100, 200, 180] })
    .add('v', VADER, { at: [100, 400, 0] });

const ending = (game: Scenario) => {
  const [end] = game.eventsOf('gameEnded');
  return end ? `${end.result.winner} ${end.result.ending} ${end.rule}` : 'open';
};
const reason = (game: Scenario) => game.now.result?.reason;
const atRoundEnd = (game: Scenario, ...lost: string[]) => ending(withLosses(game, ...lost).begin('end'));

describe('a dogfight', () => {
  it('DF-9: goes on while both sides have a ship, and nothing returns', () => {
    const game = inSpace(fourShips(40));
    expect(atRoundEnd(game, 'x', 't')).toBe('open');
    expect([game.phase, game.view().round, game.ship('t').area]).toEqual(['planning', 41, 'destroyed']);
  });

  it('DF-9: is lost by a side with no ship, and drawn if neither has one', () => {
    expect(atRoundEnd(inSpace(fourShips()), 'x', 'y', 't')).toBe('imperials lastFlying DF-9');
    expect(atRoundEnd(inSpace(fourShips()), 'x', 'y', 't', 'v')).toBe('draw lastFlying DF-9');
  });

  it('DF-9: is judged only as the round ends, so the last ship can still throw it away', () => {
    const game = (dial) => withLosses(inSpace(fourShips()), 'y', 'v').activate({ t: 'straight-4', x: dial });
    const won = game('straight-1');
    expect([won.ship('t').area, ending(won)]).toEqual(['destroyed', 'open']);
    expect(ending(won.decline())).toBe('rebels lastFlying DF-9');
    expect(ending(game('straight-4'))).toBe('draw lastFlying DF-9');
  });

  it('DF-10: at the limit the higher score wins, and equal scores draw', () => {
    const limited = (round: number) => inSpace(fourShips(round), [], { rounds: 5 });
    expect(atRoundEnd(limited(4), 'x', 'v')).toBe('open');
    expect(atRoundEnd(limited(5), 'x', 'v')).toBe('rebels onPoints DF-10');
    expect(atRoundEnd(limited(5), 'x', 't')).toBe('imperials onPoints DF-10');
    expect(atRoundEnd(limited(5))).toBe('draw onPoints DF-10');
    expect(atRoundEnd(limited(5), 'x', 'y', 'v')).toBe('imperials lastFlying DF-9');
  });

  it('DF-11: a ship scores with its discarded upgrades, and all of them score the limit', () => {
    const squads = { rebels: 'ion-net', imperials: 'hired-guns' };
    const { table } = newDogfight({ squads, points: 101 }).play;
    Object.assign(table.ships[2]!, { upgrades: [], area: 'destroyed' });
    expect([scoreOf(table, 'rebels'), scoreOf(table, 'imperials')]).toEqual([0, 27]);
    for (const ship of table.ships) ship.area = 'destroyed';
    expect(scoreOf(table, 'rebels')).toBe(101);
  });

  it.each([
    ['7 of 13 left', FALCON, { shields: 0, faceDown: 1 }, 0],
    ['6 of 13 left', FALCON, { shields: 0, faceDown: 2 }, 23],
    ['7 of 14 left', FALCON, { shields: 0, faceDown: 1, upgrades: ['shieldupgrade'] }, 25],
    ["a Smuggler's 5 of 10 left", 'outerrimsmuggler', { shields: 0, faceDown: 1 }, 13],
    ['a small ship', X_WING, { shields: 0, faceDown: 2 }, 0],
  ])('DF-12: half points for %s', (_, pilot, kit, score) => {
    const { table } = inSpace(bareTable().add('a', pilot, { at: [200, 200, 0], ...kit })).play;
    expect(scoreOf(table, 'imperials')).toBe(0);
    table.mission.scoring!.halfPoints = true;
    expect(scoreOf(table, 'imperials')).toBe(score);
  });
});

const destroy = (side, count: number, ...ships: string[]): Objective => ({ type: 'destroy', side, ships, count });
const survive = (side, count: number, ...ships: string[]): Objective => ({ type: 'survive', side, ships, count });
const protect = (side, ...ships: string[]): Objective => ({ type: 'protect', side, ships });
const leave = (count: number, ...ships: string[]): Objective => ({
  type: 'leave',
  side: 'rebels',
  ships,
  count,
  edge: 'right',
});

/** In this round of five. */
const mission = (round: number, objectives: Objective[], changes: Partial<Mission> = {}) =>
  withObjectives(fourShips(round), objectives, { rounds: 5, ...changes });

describe('SC-1 to SC-3, as a round ends', () => {
  // prettier-ignore
  it.each<[string, number, Objective[], string[], string]>([
    ['too few destroyed', 1, [destroy('rebels', 2, 't', 'v')], ['t'], 'open'],
    ['enough destroyed', 1, [destroy('rebels', 1, 't', 'v')], ['t'], 'rebels objectivesMet SC-1'],
    ['another ship destroyed', 1, [destroy('rebels', 1, 'v')], ['t'], 'open'],
    ['the mark and all its hunters lost', 1, [destroy('rebels', 1, 'v')], ['v', 'x', 'y'], 'rebels objectivesMet SC-1'],
    ['the hunters lost', 1, [destroy('rebels', 1, 'v')], ['x', 'y'], 'imperials lastFlying SC-2'],
    ['time runs out', 5, [destroy('rebels', 1, 'v')], [], 'imperials roundsHeld SC-3'],
    ['surviving so far', 4, [survive('rebels', 1, 'x', 'y')], ['x'], 'open'],
    ['survived', 5, [survive('rebels', 1, 'x', 'y')], ['x'], 'rebels objectivesMet SC-1'],
    ['too few survive', 1, [survive('rebels', 2, 'x', 'y')], ['x'], 'imperials objectiveFailed SC-2'],
    ['nothing left to survive against', 1, [survive('rebels', 1, 'x')], ['t', 'v'], 'rebels lastFlying SC-2'],
    ['only protecting, so far', 4, [protect('rebels', 'x')], ['y'], 'open'],
    ['only protecting, to the end', 5, [protect('rebels', 'x')], ['y'], 'rebels objectivesMet SC-1'],
    ['protected until the rest is done', 1, [protect('rebels', 'x'), destroy('rebels', 1, 'v')], ['v'], 'rebels objectivesMet SC-1'],
    ['the rest done, but the charge lost', 1, [protect('rebels', 'x'), destroy('rebels', 1, 'v')], ['v', 'x'], 'imperials objectiveFailed SC-2'],
    ['the rest done, but still to survive', 4, [survive('rebels', 1, 'x'), destroy('rebels', 1, 'v')], ['v'], 'open'],
    ['both fail', 1, [protect('rebels', 'x'), protect('imperials', 'v')], ['x', 'v'], 'draw objectiveFailed SC-2'],
    ['both succeed', 1, [destroy('rebels', 1, 't'), destroy('imperials', 1, 'x')], ['t', 'x'], 'imperials onPoints SC-1'],
    ['both last, level', 5, [protect('rebels', 'x'), protect('imperials', 'v')], [], 'draw onPoints SC-1'],
    ['neither succeeds in time', 5, [destroy('rebels', 1, 't'), destroy('imperials', 1, 'x')], ['v', 'y'], 'rebels onPoints SC-3'],
    ['one succeeds, behind on points', 5, [survive('rebels', 1, 'x'), destroy('imperials', 2, 'x', 'y')], ['y'], 'rebels objectivesMet SC-1'],
    ['nobody left to stop a runner, who must still run', 1, [leave(1, 'x')], ['t', 'v'], 'open'],
    ['too few left to leave', 1, [leave(2, 'x', 'y')], ['y'], 'imperials objectiveFailed SC-2'],
  ])('%s', (_, round, objectives, lost, expected) => expect(atRoundEnd(mission(round, objectives), ...lost)).toBe(expected));

  it('says what failed', () => {
    expect(reason(withLosses(mission(1, [protect('rebels', 'x', 'y')]), 'x').begin('end'))).toBe('x was lost.');
    expect(reason(withLosses(mission(1, [survive('rebels', 1, 'x', 'y')]), 'x', 'y').begin('end'))).toBe(
      'x and y were lost, so the Rebels can no longer meet their objective.',
    );
  });
});

it('SC-2: a failure ends the game at once, but a doomed ship has its shot first', () => {
  const game = bareTable()
    .add('x', X_WING, { at: [700, 300, 0], shields: 0, faceDown: 2 })
    .add('b', 'blacksquadronpilot', { at: [890, 300, 180], faceDown: 2 })
    .add('t', TIE, { at: [890, 380, 180] });
  withObjectives(game, [protect('imperials', 'b')], { rounds: 5 })
    .begin('combat')
    .attack('b', roll('hit blank blank', 'blank blank blank'));
  expect([ending(game), game.decision.ship]).toEqual(['open', 'b']);
  expect(ending(game.decline())).toBe('rebels objectiveFailed SC-2');
  expect(game.eventsOf('roundEnded')).toEqual([]);
});

it.each([
  ['blacksquadronpilot', 'hit blank'],
  ['felswrath', 'hit blank blank'],
])("SC-2: it is a draw if a doomed %s that was to be protected takes the enemy's ward with it", (pilot, reply) => {
  const game = bareTable()
    .add('x', pilot === 'felswrath' ? 'garvendreis' : X_WING, { at: [700, 300, 0], shields: 0, faceDown: 2 })
    .add('b', pilot, { at: [890, 300, 180], faceDown: 2 });
  withObjectives(game, [protect('imperials', 'b'), protect('rebels', 'x')], { rounds: 5 })
    .begin('combat')
    .attack('b', roll('hit blank blank', 'blank blank blank'))
    .attack('x', roll(reply, 'blank blank'));
  expect(ending(game)).toBe('draw objectiveFailed SC-2');
});

describe('SC-4: leaving', () => {
  it('a ship that gets away is not lost, keeps its damage and sheds its locks', () => {
    const game = mission(1, [leave(2, 'x', 'y'), protect('rebels', 'x')]);
    Object.assign(game.play.table.ships[0]!, { shields: 1, locks: ['t'] });
    game.play.table.ships[3]!.locks = ['x'];
    game.activate({ x: 'straight-2' });
    expect(game.eventsOf('escaped')).toMatchObject([
      { edge: 'right', rule: 'SC-4', text: 'X got away by the right edge.' },
    ]);
    expect([game.ship('x'), game.ship('v')]).toMatchObject([{ area: 'escaped', shields: 1, locks: [] }, { locks: [] }]);
    expect([ending(game), trenchRun.violations(game.state)]).toEqual(['open', []]);
  });

  it('a base that only reaches the edge is still there', () => {
    expect(
      mission(1, [leave(1, 'x')])
        .activate({ x: 'straight-1' })
        .ship('x').area,
    ).toBe('surface');
  });

  it('another edge, or another ship, is lost', () => {
    expect(
      mission(1, [leave(1, 'x', 'y')])
        .activate({ y: 'straight-2' })
        .ship('y').area,
    ).toBe('destroyed');
    expect(
      mission(1, [leave(1, 'y')])
        .activate({ x: 'straight-2' })
        .ship('x').area,
    ).toBe('destroyed');
  });

  it.each([[[]], [[survive('rebels', 1, 'x')]], [[protect('rebels', 'x')]]])(
    'the last ship out wins, also with %j',
    (others) => {
      expect(ending(withLosses(mission(1, [leave(1, 'x'), ...others]), 'y').activate({ x: 'straight-2' }))).toBe(
        'rebels objectivesMet SC-1',
      );
    },
  );

  it("fails the enemy's hunt for it", () => {
    const game = mission(1, [leave(2, 'x', 'y'), destroy('imperials', 1, 'x')]).activate({ x: 'straight-2' });
    expect([ending(game), reason(game)]).toEqual([
      'rebels objectiveFailed SC-2',
      'x got away, so the Imperials can no longer meet their objective.',
    ]);
  });

  it('a side whose last ship has gone, with an objective still to meet, loses', () => {
    const game = withLosses(mission(1, [leave(1, 'x'), destroy('rebels', 1, 'v')]), 'y').activate({ x: 'straight-2' });
    expect(ending(game)).toBe('imperials lastFlying SC-2');
  });

  it("an ion drift gets a ship away, but Fel's Wrath cannot carry lethal damage off", () => {
    const off = (pilot: string, kit) => {
      const game = fourShips().add('a', pilot, { at: [60, 700, 180], ...kit });
      return withObjectives(game, [{ type: 'leave', side: 'imperials', ships: ['a', 't'], count: 1, edge: 'left' }])
        .activate(kit.ion ? {} : { a: 'straight-2' })
        .ship('a').area;
    };
    expect([off(TIE, { ion: 1 }), off('felswrath', { faceDown: 3 })]).toEqual(['escaped', 'destroyed']);
  });

  it('only such a ship can have got away', () => {
    const { state } = mission(1, [leave(1, 'x')]).begin('planning');
    Object.assign(state.context.table.ships[1]!, { area: 'escaped', pose: null });
    expect(trenchRun.violations(state)).toEqual(['y cannot have got away.']);
  });
});

describe('SC-5: arrivals', () => {
  const squad = (side, label: string, ships, changes: Partial<ScenarioSquad> = {}): ScenarioSquad => ({
    side,
    label,
    ships,
    round: 1,
    station: side === 'rebels' ? 'rebelLine' : 'imperialLine',
    ...changes,
  });
  const ship = (pilot: string, name: string, x?: number, y = 300) => ({
    pilot,
    name,
    upgrades: [],
    ...(x && { pose: { x, y, heading: 0 } }),
  });
  const opened = (squads: ScenarioSquad[], changes: Partial<Plan> = {}) =>
    openedOn(
      openingOf(
        {
          ...{
            title: 'Test',
            asteroids: [],
            rounds: 6,
            initiative: 'imperials',
            trenchTurrets: false,
            hardTurrets: false,
            tiesReturn: false,
          },
          map: { name: 'Space', width: 900, height: 900, rebelLine: 150, imperialLine: 750, turrets: [] },
          objectives: [{ type: 'destroy', side: 'rebels' }],
          squads,
          ...changes,
        },
        1,
        { game: 'scenario' },
      ),
    );
  const inRound = (game: Scenario, round: number) => {
    game.play.table.round = round;
    return game;
  };

  it('placed ships stay, and the rest are deployed, Rebels first and off the asteroids', () => {
    const game = opened(
      [
        squad('imperials', 'TIEs', [ship(TIE, 't')]),
        squad('rebels', 'Reds', [ship(X_WING, 'x', 400), ship(X_WING, 'y')]),
      ],
      { asteroids: [{ shape: 6, pose: { x: 120, y: 450, heading: 0 } }] },
    ).begin('deployment');
    expect(game.decision).toMatchObject({ seat: 'rebel1', prompt: 'Deploy y', rule: 'SC-5' });
    expect(() => game.choose('place', { placements: [{ ship: 'y', pose: { x: 100, y: 450, heading: 0 } }] })).toThrow(
      expect.objectContaining({ message: 'y is on an asteroid.', rule: 'SC-5' }),
    );
    expect(deployAll(game)).toEqual(['rebel1', 'imperial1']);
    expect([game.ship('x').pose?.x, aidsOf(game).ships.y?.isOnAsteroid, aidsOf(game).ships.y?.callSign]).toEqual([
      400,
      undefined,
      'y',
    ]);
  });

  const late = (changes: Partial<ScenarioSquad>) =>
    opened([
      squad('rebels', 'Reds', [ship(X_WING, 'x', 400)]),
      squad('imperials', 'TIEs', [ship(TIE, 't', 600)]),
      squad('imperials', 'Late', [ship(VADER, 'v')], { round: 4, ...changes }),
    ]);

  it('a squad still to come keeps its side in the game, and comes in its round', () => {
    const waiting = withLosses(inRound(late({}), 2), 't').begin('end');
    expect([ending(waiting), waiting.phase, waiting.ship('v').area]).toEqual(['open', 'planning', 'reserve']);
    expect(inRound(late({}), 3).begin('end').decision).toMatchObject({ seat: 'imperial2', kind: 'deploy' });
  });

  it("a squad comes early after its side's losses", () => {
    expect(inRound(late({ afterLosses: 1 }), 1).begin('end').phase).toBe('planning');
    expect(withLosses(inRound(late({ afterLosses: 1 }), 1), 't').begin('end').decision.prompt).toBe('Deploy v');
  });

  it('a TIE that will return keeps its side in the game, and can still leave', () => {
    const game = (tiesReturn: boolean) =>
      withLosses(
        inRound(
          opened(
            [squad('rebels', 'Reds', [ship(X_WING, 'x', 400)]), squad('imperials', 'TIEs', [ship(TIE, 't', 600)])],
            { tiesReturn, objectives: [{ type: 'leave', side: 'imperials', edge: 'left' }] },
          ),
          1,
        ),
        't',
      ).begin('end');
    expect([ending(game(false)), game(true).decision.prompt]).toEqual(['rebels objectiveFailed SC-2', 'Bring t back']);
  });
});

describe('SC-6: asteroids and a trench', () => {
  it('a ship that comes up under one strikes nothing and may act, but cannot attack', () => {
    const game = scenario()
      .add('x', X_WING, { at: '3RM' })
      .add('t', TIE, { at: [1100, 450, 0] });
    game.play.table.asteroids = [rock([935, 965], [435, 465])];
    game.activate({ x: 'exit' }).choose('focus');
    expect([game.eventsOf('struckAsteroids'), game.phase]).toEqual([[], 'planning']);
  });

  it('with no port to hit, there is no Stay on Target', () => {
    const game = scenario()
      .add('x', X_WING, { at: '3RM' })
      .add('t', TIE, { at: [100, 100, 0] });
    game.play.table.mission = { ...game.play.table.mission, game: 'scenario', objectives: [destroy('rebels', 1, 't')] };
    expect(game.activate({ x: 'straight' }).options).toEqual(['focus', 'decline']);
  });
});
