import { describe, expect, it, vi } from 'vitest';
import { gameById } from '../../games/registry';
import { Screen, openRoom } from '../testing/room';

const wait = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** Eight people have a screen each and a squad of their own, and the first `count` to deploy have done so. They are given in that order. */
function deployed(count: number) {
  const setup = gameById('trench-run').defaultSetup(8, { squads: 'random' });
  const { table, saved, people } = openRoom('trench-run', [0, 1, 2, 3], { setup });
  const waiting = people.map(({ id }) => new Screen(table, [id]));
  const screens = Array.from({ length: count }, () => {
    const screen = waiting.find(({ seats }) => seats[0] === saved.match.waiting[0].seat)!;
    screen.chooseFirst();
    return screen;
  });
  expect(new Set(screens).size).toBe(count);
  const step = () => saved.match.position.step;
  return { table, saved, step, screens, others: waiting.filter((screen) => !screens.includes(screen)) };
}

const nameOf = ({ seats }: Screen) => seats[0];
const answer = (screen: Screen, agrees: boolean) => screen.give('consent', { request: screen.now.consent!.id, agrees });

describe('an undo past the choices of people on other screens', () => {
  it('happens once they have all agreed, and so does its redo', () => {
    const { step, screens, others } = deployed(3);
    const [ann, bob, cy] = screens;
    expect(ann.now.history).toMatchObject({ whyNoUndo: null, asks: { undo: [nameOf(cy), nameOf(bob)] } });
    ann.give('undo');
    expect([ann, bob, cy, others[0]].map(({ now }) => now.consent!.role)).toEqual([
      'asker',
      'asked',
      'asked',
      'onlooker',
    ]);
    expect(bob.now.consent).toMatchObject({
      by: nameOf(ann),
      yours: 1,
      about: expect.stringMatching(/\w/),
      outcome: null,
    });
    answer(bob, true);
    expect([step(), ann.now.consent!.awaited]).toEqual([3, [nameOf(cy)]]);
    answer(cy, true);
    expect([step(), ann.now.decisions[0].kind, ann.now.consent!.awaited]).toEqual([0, 'deploy', []]);

    bob.give('redo');
    expect([step(), ann.now.consent]).toMatchObject([0, { way: 'redo', role: 'asked' }]);
    answer(ann, true);
    expect(step()).toBe(2);
    cy.give('redo');
    expect(step()).toBe(3);
  });

  it('is not asked of people who share a screen, who answer as one', () => {
    const { table, step, screens } = deployed(3);
    const [ann, bob, cy] = screens;
    const shared = new Screen(table, [nameOf(bob), nameOf(cy)]);
    ann.give('undo');
    expect(shared.now.consent!.yours).toBe(2);
    shared.give('undo');
    expect([step(), ann.now.consent!.outcome]).toEqual([2, 'Play has moved on.']);
    shared.give('redo');
    ann.give('undo');
    answer(shared, true);
    expect(step()).toBe(0);
  });

  it.each([
    ['refused', ({ screens }) => answer(screens[1], false), 'said no.'],
    ['withdrawn', ({ screens }) => answer(screens[0], false), 'withdrew it.'],
    ['unanswered', () => wait(46), 'did not answer.'],
    ['left', ({ screens }) => (screens[1].leave(), wait(6)), 'went away.'],
    [
      'overtaken',
      ({ others }) => others.find(({ now }) => now.decisions.length > 0).chooseFirst(),
      'Play has moved on.',
    ],
  ])('takes nothing back when it is %s', async (_how, end, outcome) => {
    const room = deployed(2);
    const [ann, bob] = room.screens;
    ann.give('undo');
    await end(room);
    expect(ann.now.consent!.outcome).toContain(outcome);
    if (!bob.connection) bob.join();
    expect(() => answer(bob, true)).toThrow('no longer open');
    expect([room.table.epoch, room.step() >= 2]).toEqual([1, true]);
  });

  it('outlasts a reload of either screen', async () => {
    const { step, screens } = deployed(2);
    screens[0].give('undo');
    for (const screen of screens) screen.leave();
    await wait(3);
    for (const screen of screens) screen.join();
    await wait(20);
    expect(screens[0].now.consent).toMatchObject({ role: 'asker', outcome: null });
    answer(screens[1], true);
    expect(step()).toBe(0);
  });

  it('says at once why it cannot be had of someone absent, or of a program', () => {
    const { table, screens } = deployed(2);
    const [ann, bob] = screens;
    bob.leave();
    expect(() => ann.give('undo')).toThrow(`${nameOf(bob)}, who is away`);
    new Screen(table, { guest: 1, isProgram: true, holds: (seat) => seat === nameOf(bob) });
    expect(() => ann.give('undo')).toThrow('is a program');
    expect(ann.now.consent).toBeUndefined();
  });

  it('takes no answer from the asker, another seat or a spectator, and no second request', () => {
    const { table, step, screens, others } = deployed(3);
    const [ann, bob] = screens;
    ann.give('undo');
    expect(() => answer(ann, true)).toThrow('not yours');
    for (const screen of [others[0], new Screen(table, [])])
      for (const agrees of [true, false]) expect(() => answer(screen, agrees)).toThrow('not yours');
    expect(() => bob.give('undo')).toThrow('waiting for an answer');
    expect([step(), ann.now.consent!.outcome]).toEqual([3, null]);
  });

  it('may be asked in vain only three times a round by each person', () => {
    const { screens } = deployed(3);
    const [ann, bob, cy] = screens;
    for (const ender of [bob, ann, cy]) {
      ann.give('undo');
      answer(ender, false);
    }
    expect(ann.now.history.whyNoUndo!.reason).toContain('3 times');
    expect(() => ann.give('undo')).toThrow('3 times');
    expect(bob.now.history.whyNoUndo).toBeNull();
  });

  it('holds the computer back only while it is open', async () => {
    const { step, screens, others } = deployed(2);
    for (const screen of others) screen.give('standIn', { seat: nameOf(screen), on: true });
    screens[0].give('undo');
    await wait(44);
    expect(step()).toBe(2);
    await wait(30);
    expect(step()).toBeGreaterThan(2);
  });

  it('lapses when the seat that was asked changes hands', () => {
    const { table, saved, screens } = deployed(2);
    const [ann, bob] = screens;
    ann.give('undo');
    saved.reseat({ ...saved.holders, [nameOf(bob)]: { type: 'person', name: 'Dee' } });
    table.publish();
    expect(ann.now.consent!.outcome).toBe('Play has moved on.');
  });
});
