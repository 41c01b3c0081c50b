import { describe, expect, it, vi } from 'vitest';
import { Screen, openRoom } from '../testing/room';

const wait = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

describe.each(['trench-run', 'battle-monopoly'])('a table of computers at %s', (game) => {
  function watched(count: number) {
    const { table, saved } = openRoom(game, []);
    const screens = Array.from({ length: count }, () => new Screen(table, []));
    return { table, screens, step: () => saved.match.position.step };
  }

  it('makes each move once every screen has shown the last', async () => {
    const { screens, step } = watched(2);
    for (let move = 0; move < 5; move++) {
      const before = step();
      screens[0].read();
      await wait(1);
      expect(step()).toBe(before);
      screens[1].read();
      await wait(0);
      expect(step()).toBeGreaterThan(before);
    }
  });

  it('waits for a slow screen only once, sends it nothing meanwhile, and then catches it up', async () => {
    const { screens, step } = watched(2);
    const [quick, slow] = screens;
    for (const screen of screens) screen.read();
    await wait(0);
    slow.read(Infinity, false);
    quick.read();
    await wait(2);
    for (let move = 0; move < 10; move++) {
      const before = step();
      quick.read();
      await wait(0);
      expect(step()).toBeGreaterThan(before);
    }
    expect(slow.unread).toEqual([]);
    slow.read();
    expect(slow.unread).toMatchObject([{ update: { isLate: true, logFrom: null } }]);
    for (const screen of screens) screen.read(Infinity, false);
    expect(slow.wholeLog()).toEqual(quick.wholeLog());
  });

  it('gives a screen that was too slow only a moment, until it has kept up once', async () => {
    const { screens, step } = watched(2);
    const [quick, slow] = screens;
    const movesWithin = async (seconds: number) => {
      const before = step();
      quick.read();
      await wait(seconds);
      return step() > before;
    };
    const catchUp = () => (slow.read(), slow.read());
    slow.read();
    await movesWithin(0);
    expect([await movesWithin(1), await movesWithin(1)]).toEqual([false, true]);
    catchUp();
    await movesWithin(0);
    expect(await movesWithin(0.3)).toBe(true);
    for (let move = 0; move < 2; move++) {
      catchUp();
      await movesWithin(0);
    }
    expect(await movesWithin(1)).toBe(false);
  });

  it('is not hurried by a screen that joins midway through a step', async () => {
    const { table, screens, step } = watched(1);
    screens[0].read();
    await wait(0);
    const before = step();
    new Screen(table, []).read();
    await wait(8);
    expect(step()).toBe(before);
  });

  it('goes at the pace of the screen that is visible while another is hidden', async () => {
    const { screens, step } = watched(2);
    const [hidden, tv] = screens;
    for (let move = 0; move < 5; move++) {
      const before = step();
      hidden.read(Infinity, true, true);
      await wait(5);
      expect(step()).toBe(before);
      tv.read();
      await wait(0);
      expect(step()).toBeGreaterThan(before);
    }
  });

  it.each([
    ['hidden', (screen) => screen.read(Infinity, true, true), 0],
    ['frozen', () => undefined, 10],
    ['gone', (screen) => screen.leave(), 0],
  ])('plays on, without rushing, when its only screen is %s', async (_how, absent, patience) => {
    const { screens, step } = watched(1);
    absent(screens[0]);
    await wait(patience + 20);
    const soon = step();
    expect(soon).toBeGreaterThan(2);
    expect(soon).toBeLessThan(80);
    await wait(20);
    expect(step()).toBeGreaterThan(soon);
  });

  it('makes no move while it is paused, or after it has closed', async () => {
    const { table, screens, step } = watched(1);
    const pause = (isPaused: boolean) => (table.setPlayback({ isPaused, isSkipping: false }), table.publish());
    pause(true);
    screens[0].read();
    await wait(600);
    expect(step()).toBe(0);
    pause(false);
    await wait(0);
    const moved = step();
    expect(moved).toBeGreaterThan(0);
    table.close();
    await wait(600);
    expect(step()).toBe(moved);
  });
});
