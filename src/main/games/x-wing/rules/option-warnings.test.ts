import { describe, expect, it } from 'vitest';
import { scenario, type ShipSpec } from '../testing/scenario';
import { TIE, TORPEDO, X_WING, Y_WING, warningOn } from '../testing/shorthand';

describe('spending a torpedo on a ship', () => {
  const aiming = (upgrades: string[], keepAlive: boolean) =>
    scenario({ keepAlive })
      .add('y', Y_WING, { at: [300, 100, 0], locks: ['tie'], upgrades })
      .add('tie', TIE, { at: [500, 100, 0] })
      .fight('y');

  it("warns when it is that ship's last, and leaves its lasers unmarked", () => {
    const game = aiming([TORPEDO], true);
    expect(warningOn(game, `${TORPEDO}:tie`)).toMatch(/y's last torpedo/);
    expect(warningOn(game, 'primary:tie')).toBeUndefined();
  });

  it("RU-10: warns that the side's last loses the game", () => {
    expect(warningOn(aiming([TORPEDO], false), `${TORPEDO}:tie`)).toMatch(/loses the game/);
  });

  it('does not warn a Y-wing that has two', () => {
    expect(warningOn(aiming([TORPEDO, TORPEDO], false), `${TORPEDO}:tie`)).toBeUndefined();
  });
});

describe('at the port', () => {
  const arriving = (spec: Partial<ShipSpec> = {}) =>
    scenario({ keepAlive: false })
      .add('x', X_WING, { at: '5RM', upgrades: [TORPEDO], ...spec })
      .add('y', Y_WING, { at: [100, 100, 0], upgrades: [TORPEDO] })
      .add('tie', TIE, { at: '6IL' })
      .activate({ x: 'straight' });

  it('the lock comes first, and every other action warns that the ship could not fire', () => {
    const game = arriving();
    expect(game.options[0]).toBe('lock:port');
    expect(warningOn(game, 'lock:port')).toBeUndefined();
    for (const id of ['stay-on-target', 'focus', 'lock:tie', 'decline']) {
      expect(warningOn(game, id)).toMatch(/cannot fire at it this round/);
    }
  });

  it('a ship without a torpedo is not warned', () => {
    expect(warningOn(arriving({ upgrades: [] }), 'focus')).toBeUndefined();
  });

  it('a ship that holds the lock is warned only of giving it up', () => {
    const game = arriving({ locks: ['port'] });
    expect(warningOn(game, 'stay-on-target')).toBeUndefined();
    expect(warningOn(game, 'lock:tie')).toMatch(/gives up the lock/);
  });

  it('the shot with every token is unmarked, and keeping the tokens is warned against', () => {
    const game = arriving({ stayOnTarget: 2 }).choose('lock:port');
    expect(warningOn(game, `${TORPEDO}:port`)).toBeUndefined();
    expect(warningOn(game, `${TORPEDO}:port:keep-tokens`)).toMatch(/lost anyway/);
  });
});

describe('choosing a lane', () => {
  const entering = (x: number, pilot = X_WING, upgrades = [TORPEDO]) =>
    scenario().add('x', pilot, { at: [x, 450, 0], upgrades });
  const laneWarnings = (game: ReturnType<typeof entering>) =>
    game.activate({ x: 'enter' }).decision.options.map(({ warning }) => warning?.reason);
  const NONE = [undefined, undefined, undefined];

  it('TR-36: in the last zone, the outer lanes warn a torpedo carrier', () => {
    const missed = expect.stringMatching(/Only the middle lane/);
    expect(laneWarnings(entering(1500))).toEqual([missed, undefined, missed]);
  });

  it('no lane warns in an earlier zone, without a torpedo, or an Imperial', () => {
    expect(laneWarnings(entering(1300))).toEqual(NONE);
    expect(laneWarnings(entering(1500, X_WING, []))).toEqual(NONE);
    expect(laneWarnings(entering(1500, TIE, []))).toEqual(NONE);
  });

  it('a lane warns of a friend behind who has yet to move, whatever its dial', () => {
    for (const luke of ['straight', 'exit'] as const) {
      const game = entering(900).add('luke', 'lukeskywalker', { at: '2RL' }).activate({ x: 'enter', luke });
      expect(warningOn(game, 'left')).toBe('luke is behind in this lane and has yet to move.');
      expect(warningOn(game, 'right')).toBeUndefined();
    }
  });

  it('RU-13: in a full row, every lane warns of the crash', () => {
    const game = entering(900);
    for (const at of ['3RL', '3RM', '3RR']) game.add(at, Y_WING, { at });
    expect(laneWarnings(game)).toEqual(Array(3).fill(expect.stringMatching(/Crashes into/)));
  });
});
