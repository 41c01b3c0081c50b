import { MINUTE } from '@shared/clock';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { battleMonopoly } from '../../games/battle-monopoly';
import { thinkAbout } from '../bots';
import { GameSession } from '../game-session';
import { recapOf } from '../looking-back';
import { ReplaySession } from '../replay-session';
import { Table } from '../table';
import { Screen, openRoom } from '../testing/room';

const at = (hours: number, minutes = 0, day = 1) => new Date(2026, 6, day, hours, minutes).getTime();

/** Luke and Vader are people. It is eight in the evening, and they stop at ten. */
async function evening({ finishAt = '22:00', ...options }: { finishAt?: string | null; elsewhere?: string[] } = {}) {
  const clock = { now: at(20) };
  const setup = battleMonopoly.defaultSetup(2, { finishAt, dealtDeeds: 2 });
  const { table, saved } = openRoom('battle-monopoly', [0], { setup, now: () => clock.now, ...options });
  const host = new Screen(table, 'all');
  /** The table looks at its clock within a minute. */
  async function moveTo(time: number) {
    clock.now = time;
    await vi.advanceTimersByTimeAsync(MINUTE);
  }
  async function reopen(time: number) {
    table.close();
    const services = { think: async (asked) => thinkAbout(asked), routineAt: vi.fn(), onFault: vi.fn() };
    const again = new Table(new GameSession(saved, { ...services, now: () => clock.now }));
    onTestFinished(() => again.close());
    clock.now = time;
    const screen = new Screen(again, 'all');
    await moveTo(time);
    return screen;
  }
  await moveTo(at(20));
  return { table, saved, host, moveTo, reopen };
}

const clockOf = ({ sent }: Screen) => sent.findLast((message) => message.type === 'playback').playback.clock;
const isTimeUp = ({ now }: Screen) => now.view.isTimeUp;
const logOf = (screen: Screen) => (screen.now, screen.wholeLog().map(({ text }) => text));

function mortgage(screen: Screen) {
  const [{ seat, id, options }] = screen.now.decisions;
  screen.give('choose', { seat, decision: id, option: options.find(({ verb }) => verb === 'mortgage').id });
}

describe('BR-106: a finishing time', () => {
  it('counts down on every screen without an update, and ends the game after the round under way', async () => {
    const { table, saved, host, moveTo } = await evening();
    const tv = new Screen(table, []);
    expect(recapOf(saved).houseRules[0].label).toBe('We stop at 22:00');
    const before = host.now;
    await moveTo(at(21, 59));
    expect([host, tv].map(clockOf)).toEqual(Array(2).fill({ finish: { at: '22:00', minutesLeft: 1 }, proposal: null }));
    expect(host.now).toBe(before);

    await moveTo(at(22));
    expect(saved.match.position.choice).toMatchObject({ decision: 'table', option: 'time-up' });
    expect(host.now.decisions[0].id).toBe(before.decisions[0].id);
    // However long the last round takes.
    await moveTo(at(23, 30));
    for (let made = 0; made < 50 && !host.now.result; made++) host.chooseFirst();
    expect(host.now).toMatchObject({ view: { round: 1 }, result: { ending: 'roundLimit' } });
    expect([clockOf(host), vi.getTimerCount()]).toEqual([undefined, 0]);
  });

  it('runs no timer when there is none, or once it is cleared', async () => {
    const { host } = await evening({ finishAt: null });
    expect([clockOf(host), vi.getTimerCount()]).toEqual([undefined, 0]);
    host.give('setFinish', { when: '0:30' });
    expect([clockOf(host).finish, vi.getTimerCount()]).toEqual([{ at: '00:30', minutesLeft: 270 }, 1]);
    expect(logOf(host).at(-1)).toContain('00:30 tomorrow');
    host.give('setFinish', { when: null });
    expect([clockOf(host), vi.getTimerCount()]).toEqual([undefined, 0]);
  });

  it('comes during a pause, and can then be put off', async () => {
    const { table, host, moveTo } = await evening();
    table.setPlayback({ isPaused: true, isSkipping: false });
    await moveTo(at(22, 4));
    expect(isTimeUp(host)).toBe(true);
    host.give('setFinish', { when: 10 });
    expect([isTimeUp(host), clockOf(host).finish]).toEqual([false, { at: '22:14', minutesLeft: 10 }]);
  });

  it('is not undone, and does not stand in the way of undo', async () => {
    const { host, moveTo } = await evening();
    mortgage(host);
    await moveTo(at(22));
    host.give('undo');
    await moveTo(at(22));
    expect([isTimeUp(host), host.now.view.deeds.some(({ isMortgaged }) => isMortgaged)]).toEqual([true, false]);
  });

  it('stays moved when the steps that it made are undone and redone', async () => {
    const { host, moveTo } = await evening();
    mortgage(host);
    await moveTo(at(22));
    host.give('setFinish', { when: '23:00' });
    for (const way of ['undo', 'redo'] as const) {
      host.give(way);
      await moveTo(at(22, 1));
      expect([isTimeUp(host), clockOf(host).finish.at]).toEqual([false, '23:00']);
    }
  });

  it.each([
    ['before the time', at(21), at(21, 30), false, '22:00'],
    ['just after it', at(21), at(22, 5), true, '22:00'],
    ['next day', at(21), at(19, 0, 2), false, undefined],
    ['next day, from its last round', at(22), at(19, 0, 2), false, undefined],
  ])('in a game that is opened again %s', async (_, left, back, isUp, finish) => {
    const { moveTo, reopen } = await evening();
    await moveTo(left);
    const host = await reopen(back);
    expect([isTimeUp(host), clockOf(host)?.finish.at]).toEqual([isUp, finish]);
    expect(logOf(host).some((text) => text.includes('has been dropped'))).toBe(!finish);
  });

  it('is dropped when the computer sleeps through it', async () => {
    const { host, moveTo } = await evening();
    await moveTo(at(8, 0, 2));
    expect([isTimeUp(host), clockOf(host)]).toEqual([false, undefined]);
  });

  it('is replayed as a step, with no clock', async () => {
    const { saved, moveTo } = await evening();
    await moveTo(at(22));
    const session = new ReplaySession(saved);
    const replay = new Table(session);
    const screen = new Screen(replay, []);
    const seen = [0, 1].map((step) => (session.goTo(step, replay), replay.publish(), isTimeUp(screen)));
    expect([seen, clockOf(screen)]).toEqual([[false, true], undefined]);
    replay.close();
  });
});

describe("a guest's wish for another time", () => {
  async function guests() {
    const room = await evening({ elsewhere: ['luke', 'vader'] });
    const [luke, vader, watcher] = [['luke'], ['vader'], []].map((seats) => new Screen(room.table, seats));
    luke.give('setFinish', { when: 15 });
    return { ...room, luke, vader, watcher };
  }

  it.each([
    [true, '22:15'],
    [false, '22:00'],
  ])('waits for the others, who answer %j', async (agrees, finish) => {
    const { luke, vader } = await guests();
    const { finish: before, proposal } = clockOf(vader);
    expect([before.at, proposal]).toMatchObject(['22:00', { at: '22:15', by: 'luke', awaited: ['vader'] }]);
    luke.give('answerFinish', { proposal: proposal.id, agrees: true });
    expect(clockOf(luke).finish.at).toBe('22:00');
    vader.give('answerFinish', { proposal: proposal.id, agrees });
    expect(clockOf(luke)).toMatchObject({ finish: { at: finish }, proposal: null });
  });

  it('is not agreed to by an answer that was meant for an earlier one', async () => {
    const { luke, vader } = await guests();
    const { id } = clockOf(vader).proposal;
    luke.give('setFinish', { when: null });
    vader.give('answerFinish', { proposal: id, agrees: true });
    expect(clockOf(vader)).toMatchObject({ finish: { at: '22:00' }, proposal: { at: null } });
  });

  it('is no business of a spectator', async () => {
    const { watcher } = await guests();
    expect(() => watcher.give('setFinish', { when: null })).toThrow('Only those still playing');
    expect(() => watcher.give('answerFinish', { proposal: 1, agrees: false })).toThrow('Only those still playing');
  });
});
