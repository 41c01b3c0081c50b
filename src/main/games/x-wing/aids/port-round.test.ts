import type { Dial } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { scenario, slot, type Scenario, type ShipSpec } from '../testing/scenario';
import { TIE, TORPEDO, X_WING, Y_WING, aidsOf, near, roll, shots } from '../testing/shorthand';

const SHOT = `${TORPEDO}:port`;
const runner = (round: number, spec: ShipSpec, pilot = X_WING) =>
  scenario({ round }).add('x', pilot, { upgrades: [TORPEDO], ...spec });
const clockOf = (game: Scenario) => aidsOf(game).ships.x?.portRound;
const inPlanning = (...args: Parameters<typeof runner>) => clockOf(runner(...args).begin('planning'));

/** Flies these dials and then down the middle lane to the port. Notes what the clock said as each round began. */
function run(game: Scenario, ...approach: Dial[]) {
  const promised = new Set<number | null | undefined>();
  const plan = (x: Dial) => {
    promised.add(clockOf(game));
    return game.plan({ x });
  };
  for (const dial of approach) plan(dial).decline();
  plan('enter').choose('middle');
  const { round: entered } = game.view();
  const { zone } = game.ship('x').slot!;
  while (game.ship('x').slot!.zone < 6) {
    game.choose('stay-on-target');
    plan('straight');
  }
  game.choose('lock:port');
  return { entered, zone, fires: game.view().round, shot: shots(game)[SHOT], promised: [...promised] };
}

describe('MAP-7: the clock', () => {
  it.each([
    [X_WING, 'straight-4', 530],
    [Y_WING, 'straight-3', 450],
  ] as const)('a %s flies %s twice from x = 130 to %i, over zone 1', (pilot, x, reached) => {
    const game = runner(1, { at: [130, 450, 0] }, pilot).begin('planning');
    game.plan({ x }).decline().plan({ x }).decline();
    expect(game.ship('x').pose).toEqual(near(reached, 450));
    expect(game.options).toContain('x:enter');
  });

  it.each([
    [X_WING, 'straight-4'],
    [Y_WING, 'straight-3'],
  ] as const)('a full run by a %s enters in round 3 and fires 6 dice in round 8', (pilot, dial) => {
    const game = runner(1, { at: [130, 450, 0] }, pilot).begin('planning');
    expect(run(game, dial, dial)).toEqual({ entered: 3, zone: 1, fires: 8, shot: 'range 2: 6 v 3', promised: [8] });
  });

  it.each([
    [4, 9],
    [5, 10],
  ])('a wave that enters zone 1 in round %i fires 6 dice in round %i', (round, fires) => {
    const game = runner(round, { at: [450, 450, 0] }).begin('planning');
    expect(run(game)).toEqual({ entered: round, zone: 1, fires, shot: 'range 2: 6 v 3', promised: [fires] });
  });

  it('a ship ejected from zone 3 in round 5 is back in round 6 and fires 4 dice in round 9', () => {
    const game = runner(5, { at: '3RM', stayOnTarget: 3, shields: 0, faceUp: ['consolefire'] })
      .dice({ red: ['hit', 'blank', 'blank', 'blank', 'blank'] })
      .fight();
    expect(run(game)).toEqual({ entered: 6, zone: 3, fires: 9, shot: 'range 2: 4 v 3', promised: [9] });
  });

  it('a Y-wing that misses in round 8 exits in 9, and fires 1 die in round 10', () => {
    const game = runner(8, { at: '6RM', locks: ['port'], upgrades: [TORPEDO, TORPEDO] }, Y_WING)
      .fight('x')
      .attack('port', { weapon: TORPEDO, ...roll('blank', 'blank blank blank') });
    expect(game.view().round).toBe(9);
    expect(run(game.decline())).toEqual({ entered: 10, zone: 6, fires: 10, shot: 'range 2: 1 v 3', promised: [10] });
  });

  it('an X-wing that stays on the surface is no sooner: it fires 1 die in round 8', () => {
    const game = runner(1, { at: [130, 450, 0] }).begin('planning');
    const approach = Array<Dial>(7).fill('straight-4');
    expect(run(game, ...approach)).toEqual({ entered: 8, zone: 6, fires: 8, shot: 'range 2: 1 v 3', promised: [8] });
  });

  it('Vader, arriving in round 4, flies from 1670 to 1430 and 1190 and enters zone 4 in round 6', () => {
    const game = scenario({ round: 4 })
      .add('vader', 'darthvader', { at: [1670, 450, 180] })
      .begin('planning');
    expect(game.plan({ vader: 'straight-5' }).decline().ship('vader').pose).toEqual(near(1430, 450, 180));
    expect(game.plan({ vader: 'straight-5' }).decline().ship('vader').pose).toEqual(near(1190, 450, 180));
    expect(game.plan({ vader: 'enter' }).choose('middle').ship('vader').slot).toEqual(slot('4IM'));
    expect(game.view().round).toBe(6);
  });
});

describe('the earliest round at the port', () => {
  it('is none once round 10 is too soon', () => {
    expect(inPlanning(6, { at: [450, 450, 0] })).toBeNull();
    expect(inPlanning(9, { at: '3RM' })).toBeNull();
  });

  it('is none without a torpedo, and is not shown for the Falcon or an Imperial', () => {
    expect(inPlanning(1, { at: '3RM', upgrades: [] })).toBeNull();
    expect(inPlanning(1, { at: [900, 450, 0] }, 'hansolo')).toBeUndefined();
    expect(inPlanning(1, { at: '3IM' }, TIE)).toBeUndefined();
  });

  it('allows for a lane change', () => {
    expect(inPlanning(4, { at: '5RL' })).toBe(4);
  });

  it('allows a round to shed stress before entering, unless the port is locked already', () => {
    expect(inPlanning(4, { at: [1450, 450, 0], stress: 1 })).toBe(5);
    expect(inPlanning(4, { at: [1450, 450, 0], stress: 1, locks: ['port'] })).toBe(4);
  });

  it('has a stressed ship in the trench exit, fly green and enter again', () => {
    expect(inPlanning(4, { at: '5RM', stress: 1 })).toBe(6);
  });

  it('allows a round for an ion drift', () => {
    const game = runner(4, { at: [1450, 450, 0], ion: 1 }).add('tie', TIE, { at: [100, 100, 0] });
    expect(clockOf(game.begin('planning'))).toBe(5);
  });

  it('is this round in 6RM until the lock is passed up, and then two rounds on', () => {
    const arrived = () =>
      runner(4, { at: '5RM' })
        .add('vader', 'darthvader', { at: [100, 100, 0] })
        .activate({ x: 'straight', vader: 'straight-2' });
    expect(clockOf(arrived())).toBe(4);
    expect(clockOf(arrived().choose('lock:port'))).toBe(4);
    expect(clockOf(arrived().choose('focus'))).toBe(6);
  });

  it('does not slip while the ship is choosing its lane', () => {
    const game = runner(10, { at: [1450, 450, 0] }).activate({ x: 'enter' });
    expect(game.decision.kind).toBe('slot');
    expect(clockOf(game)).toBe(10);
  });

  it('does not slip while its pilot is asked about the colour of a move not yet flown', () => {
    const game = runner(9, { at: [1300, 400, 0], upgrades: [TORPEDO, 'r2astromech'] }).activate({ x: 'bank-left-2' });
    expect(game.options).toContain('r2astromech');
    expect(clockOf(game)).toBe(10);
  });
});
