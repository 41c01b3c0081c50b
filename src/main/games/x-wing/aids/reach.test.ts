import { Refusal } from '@engine/refusal';
import type { Answers } from '@shared/x-wing/aids';
import { COMMIT } from '@shared/x-wing/decision';
import type { Dial } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { scenario, slot, type Scenario, type ShipSpec } from '../testing/scenario';
import { TIE, VADER, X_WING, aidsOf, near } from '../testing/shorthand';

const reach = (game: Scenario, ship: string, side: 'rebels' | 'imperials' | null = 'rebels') =>
  trenchRun.answer(game.view(side), [], { type: 'reach', ship }) as Answers['reach'];
const entry = (game: Scenario, ship: string, dial: Dial) => reach(game, ship).find((each) => each.dial === dial)!;
const facing = (tie: Partial<ShipSpec> = {}) =>
  scenario({ turrets: true })
    .add('x', X_WING, { at: [200, 800, 0] })
    .add('tie', TIE, { at: [900, 100, 180], ...tie })
    .begin('planning');

describe("an enemy's reach", () => {
  it('has every entry of its dial, each ending where the ship then does', () => {
    const all = reach(facing(), 'tie');
    expect(all.map(({ dial }) => dial)).toEqual(aidsOf(facing(), 'imperials').dials.tie.map(({ dial }) => dial));
    const flown = all.filter(({ pose, fatal }) => pose && !fatal);
    expect(flown.length).toBeGreaterThan(10);
    for (const { dial, pose } of flown)
      expect(facing().plan({ x: 'straight-1', tie: dial }).ship('tie').pose, dial).toEqual(pose);
  });

  it('is the same whatever dial is set, and whoever asks', () => {
    const table = () =>
      scenario()
        .add('x', X_WING, { at: [200, 800, 0] })
        .add('tie', TIE, { at: [800, 200, 180] })
        .add('vader', VADER, { at: [920, 200, 180] })
        .begin('planning');
    const unset = ['tie', 'vader'].map((ship) => reach(table(), ship));
    for (const dial of ['straight-2', 'turn-left-2', 'k-turn-4']) {
      const game = table().choose('set-dials', { dials: { x: 'straight-1' } });
      game.choose(COMMIT).choose('set-dials', { dials: { tie: dial, vader: dial } });
      expect(game.view('imperials').dials).toEqual({ tie: dial, vader: dial });
      for (const side of ['rebels', 'imperials', null] as const)
        expect(['tie', 'vader'].map((ship) => reach(game, ship, side))).toEqual(unset);
    }
  });

  it('XW-10: has no place for a red manoeuvre under stress', () => {
    expect(entry(facing(), 'tie', 'k-turn-4')).toMatchObject({ difficulty: 'red', pose: near(700, 100, 0) });
    expect(entry(facing({ stress: 1 }), 'tie', 'k-turn-4')).toMatchObject({ barred: { rule: 'XW-10' }, pose: null });
  });

  it('XW-31: is one white straight 1 when ionised', () => {
    expect(reach(facing({ ion: 1 }), 'tie')).toMatchObject([
      { dial: 'straight-1', difficulty: 'white', pose: near(820, 100, 180) },
    ]);
  });

  it('has red turns with a damaged engine', () => {
    expect(entry(facing(), 'tie', 'turn-right-1').difficulty).toBe('white');
    expect(entry(facing({ faceUp: ['damagedengine'] }), 'tie', 'turn-right-1').difficulty).toBe('red');
  });

  it('is stopped short by a ship that moves later, and not by one that moves first', () => {
    const game = scenario()
      .add('x', X_WING, { at: [500, 200, 0] })
      .add('tie', TIE, { at: [630, 200, 180] })
      .begin('planning');
    expect(entry(game, 'tie', 'straight-2').pose).toEqual(near(540, 200, 180));
    expect(entry(game, 'x', 'straight-2').pose).toEqual(near(620, 200, 0));
  });

  it('in the trench, is the slots ahead and the way out, and from the last zone only that', () => {
    expect(reach(facing({ at: '2IL' }), 'tie')).toMatchObject([
      { dial: 'straight', slot: slot('3IL') },
      { dial: 'left', fatal: true },
      { dial: 'right', slot: slot('3IM') },
      { dial: 'exit', pose: { heading: 0 } },
    ]);
    expect(reach(facing({ at: '6IM' }), 'tie').map(({ dial }) => dial)).toEqual(['exit']);
  });

  it('is empty for a turret, and refused for no ship', () => {
    expect(reach(facing(), 'turret-a')).toEqual([]);
    expect(() => reach(facing(), 'nobody')).toThrow(Refusal);
  });
});

describe('a suggested plan', () => {
  const game = scenario()
    .add('ahead', X_WING, { at: [380, 200, 0] })
    .add('behind', X_WING, { at: [300, 200, 0] })
    .add('tie', TIE, { at: [900, 800, 180] })
    .begin('planning');
  const plan = (dials: object) => trenchRun.answer(game.view('rebels'), [], { type: 'plan', dials });

  it('is previewed as a whole, so that a friend ahead has moved on', () => {
    expect(plan({ behind: 'straight-1' })).toMatchObject({ behind: { pose: near(340, 200) } });
    expect(plan({ ahead: 'straight-1', behind: 'straight-1' })).toMatchObject({
      ahead: { pose: near(460, 200) },
      behind: { pose: near(380, 200), warnings: [] },
    });
  });

  it("leaves out the enemy's ships, and dials that cannot be set", () => {
    expect(plan({ tie: 'straight-2', ahead: 'straight-9', behind: 'enter', nobody: 'exit' })).toEqual({});
  });
});
