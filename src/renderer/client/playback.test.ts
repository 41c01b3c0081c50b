// The page against a table that the test plays by hand, with frames on a fake clock.
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';

const { platform } = vi.hoisted(() => ({ platform: { isTv: false, listeners: [], calls: [] } }));
vi.mock('../platform', () => ({
  platform: Object.assign(platform, {
    send: (call) => platform.calls.push(call),
    onMessage: (listener) => platform.listeners.push(listener),
  }),
}));

const EVENT_TIME = 1000;
const DECISION = { seat: 'luke', id: 'plan-0' };
const COMPUTER_TO_MOVE = { automatic: 'vader', decisions: [] };
const event = (text) => ({ type: 'moved', text });
/** The view counts the events that have been played on it. */
const animator = { duration: () => EVENT_TIME, viewDuring: (view) => view, viewAfter: (view) => view + 1 };

let page, client, useApp, useAnimation;

const deliver = (message) => platform.listeners.forEach((listener) => listener(message));
const base = { game: 'any', epoch: 1, note: 0, events: [], logFrom: null, view: 0, automatic: null, replay: null };
const join = (parts = {}) =>
  deliver({ type: 'joined', update: { ...base, step: 0, logFrom: 0, decisions: [DECISION], ...parts } });
const push = (step, parts = {}) =>
  deliver({ type: 'update', update: { ...base, step, view: 100, decisions: [], ...parts } });
const calls = (method) => platform.calls.filter((call) => call.method === method);
const wait = (time = 0) => vi.advanceTimersByTimeAsync(time);
const state = () => useApp.getState();
const texts = () => state().log.map(({ text }) => text);
async function reply(method, answer = { ok: true, value: null }) {
  deliver({ type: 'reply', id: calls(method).at(-1).id, reply: answer });
  await wait();
}

async function load({ isTv = false, isGuest = false } = {}) {
  Object.assign(platform, { isTv, isGuest, isHost: !isTv && !isGuest, listeners: [], calls: [] });
  vi.resetModules();
  client = await import('./playback');
  ({ useApp, useAnimation } = await import('./store'));
  client.followTable(() => animator);
}

beforeEach(async () => {
  vi.useFakeTimers();
  const style = { setProperty() {} };
  page = Object.assign(new EventTarget(), { hidden: false, documentElement: { dataset: {}, style } });
  vi.stubGlobal('document', page);
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }));
  vi.stubGlobal('requestAnimationFrame', (frame) => setTimeout(() => page.hidden || frame(), 10));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  await load();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('an update', () => {
  it('plays its events one by one, offers no decision meanwhile, and then is said to be shown', async () => {
    join();
    push(1, { events: [event('a'), event('b')], decisions: [DECISION] });
    await wait(EVENT_TIME / 2);
    expect([texts(), useAnimation.getState().progress]).toEqual([['a'], expect.closeTo(0.5)]);
    await wait(EVENT_TIME);
    expect(state()).toMatchObject({ busy: true, update: { step: 0, view: 1, decisions: [] } });
    expect(calls('shown')).toHaveLength(1);
    await wait(EVENT_TIME);
    expect(state()).toMatchObject({ busy: false, update: { step: 1, view: 100, decisions: [DECISION] } });
    expect(calls('shown')[1].params).toEqual({ cursor: { epoch: 1, step: 1, note: 0 }, isHidden: false });
  });

  it("takes a spectator's question away while its answer plays", async () => {
    join({ decisions: [], question: DECISION });
    push(1, { events: [event('a')] });
    await wait(EVENT_TIME / 2);
    expect([texts(), state().update.question]).toEqual([['a'], undefined]);
  });

  it('waits behind the one that is playing', async () => {
    join();
    push(1, { events: [event('a')] });
    push(2, { events: [event('b')] });
    await wait(EVENT_TIME / 2);
    expect(texts()).toEqual(['a']);
    await wait(2 * EVENT_TIME);
    expect([texts(), state().update.step]).toEqual([['a', 'b'], 2]);
  });

  it.each([
    ['is late', () => ({ isLate: true })],
    ['comes at instant pace', () => void client.changeSettings({ pace: 'instant' })],
    ['comes to a hidden page', () => void (page.hidden = true)],
  ])('takes no time if it %s', async (_when, prepare) => {
    join();
    push(1, { events: [event('a'), event('b')], ...prepare() });
    await wait();
    expect([texts(), state().busy]).toEqual([['a', 'b'], false]);
  });

  it('is finished when the page is hidden midway, and the table is told both ways', async () => {
    const setHidden = (hidden) => ((page.hidden = hidden), page.dispatchEvent(new Event('visibilitychange')), wait());
    join();
    push(1, { events: [event('a'), event('b')] });
    await wait(EVENT_TIME / 2);
    await setHidden(true);
    await setHidden(false);
    expect(calls('shown').map(({ params }) => [params.cursor.step, params.isHidden])).toEqual([
      [0, false],
      [1, true],
      [1, false],
    ]);
  });

  it('from a new epoch cuts short what was taken back, and replaces the log', async () => {
    join();
    push(1, { events: [event('a'), event('b')] });
    push(0, { epoch: 2, logFrom: 0, events: [event('start')] });
    await wait(10);
    expect([texts(), state().update.epoch, state().busy]).toEqual([['start'], 2, false]);
  });

  it('is dropped once the table has been left', async () => {
    join();
    push(1, { events: [event('a'), event('b')] });
    client.clearTable();
    push(2, { events: [event('c')] });
    await wait(5 * EVENT_TIME);
    expect([state().update, texts(), calls('shown').length]).toEqual([null, [], 1]);
  });

  it('that cannot be shown pauses the game, and is asked for afresh', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    vi.spyOn(animator, 'viewDuring').mockImplementationOnce(() => {
      throw new Error('No such ship.');
    });
    join();
    push(1, { events: [event('a')] });
    await wait();
    expect(state()).toMatchObject({ paused: true, notice: { kind: 'fault', message: 'No such ship.' } });
    client.retry();
    expect(calls('join')).toHaveLength(1);
  });
});

describe('a command', () => {
  const answer = { decision: DECISION, option: 'commit' };

  it('counts once on a double click, and names the epoch that was on show', async () => {
    join({ epoch: 7 });
    client.choose(answer);
    client.choose(answer);
    await reply('choose');
    expect(calls('choose')).toMatchObject([
      { epoch: 7, params: { seat: 'luke', decision: 'plan-0', option: 'commit' } },
    ]);
    expect(state().busy).toBe(false);
  });

  it('waits for the reply to the last, so that a second undo names the new epoch', async () => {
    join();
    client.jump('undo', {});
    client.jump('undo', {});
    expect(calls('undo')).toHaveLength(1);
    push(0, { epoch: 2, logFrom: 0 });
    await reply('undo');
    expect(calls('undo').map(({ epoch }) => epoch)).toEqual([1, 2]);
  });

  it('that could not be saved is sent again on request, with those that were to follow it', async () => {
    join();
    client.choose(answer, { ...answer, option: 'second' });
    await reply('choose', { ok: false, kind: 'fault', message: 'The disk is full.' });
    expect(state()).toMatchObject({ busy: false, notice: { message: 'The disk is full.' } });
    client.retry();
    await reply('choose');
    expect(calls('choose').map(({ params }) => params.option)).toEqual(['commit', 'commit', 'second']);
  });

  it('that failed is not sent again when a later fault is tried again', async () => {
    join();
    client.tell('intervene', { id: 'concede:rebels' });
    await reply('intervene', { ok: false, kind: 'fault', message: 'The disk is full.' });
    deliver({ type: 'stopped', failure: { ok: false, kind: 'fault', message: 'Bad motivator.' } });
    client.retry();
    expect(calls('intervene')).toHaveLength(1);
  });

  it("to a replay's slider goes only to the last place that was passed", async () => {
    join({ replay: { last: 9 } });
    for (const step of [1, 2, 3]) client.jump('replayTo', { step });
    await reply('replayTo');
    expect(calls('replayTo').map(({ params }) => params.step)).toEqual([1, 3]);
  });
});

describe("the computer's turn", () => {
  const playback = () => calls('setPlayback').at(-1).params;

  it('is held by a dialog, from before the table is said to be shown', () => {
    client.openWith('recap');
    join(COMPUTER_TO_MOVE);
    expect(platform.calls.map(({ method }) => method)).toEqual(['setPlayback', 'shown']);
    expect([playback().isPaused, state().busy]).toEqual([true, false]);
    client.showDialog(null);
    expect([playback().isPaused, state().busy]).toEqual([false, true]);
  });

  it('is skipped until a person is next needed', async () => {
    join(COMPUTER_TO_MOVE);
    client.skip();
    push(1, { events: [event('a')], automatic: 'vader' });
    await wait();
    expect([texts(), playback().isSkipping]).toEqual([['a'], true]);
    push(2, { events: [event('b')] });
    await wait();
    expect([texts(), playback().isSkipping, state().busy]).toEqual([['a', 'b'], false, false]);
  });

  it('stops at a fault, until the player tries again', async () => {
    join(COMPUTER_TO_MOVE);
    deliver({ type: 'stopped', failure: { ok: false, kind: 'fault', message: 'Bad motivator.' } });
    expect(state()).toMatchObject({ paused: true, busy: false, notice: { message: 'Bad motivator.' } });
    client.retry();
    expect(playback().isPaused).toBe(false);
  });

  it('is not left paused by a fault in a move that is no longer wanted', () => {
    join();
    const before = calls('setPlayback').length;
    deliver({ type: 'stopped', failure: { ok: false, kind: 'fault', message: 'Bad motivator.' } });
    expect(calls('setPlayback').slice(before)).toMatchObject([{ params: { isPaused: false } }]);
  });

  it('in a replay starts paused, and pauses again at the last step', async () => {
    join({ replay: { last: 1 } });
    expect(playback().isPaused).toBe(true);
    client.setPaused(false);
    push(1, { replay: { last: 1 } });
    await wait();
    expect([state().paused, playback().isPaused]).toEqual([true, true]);
  });
});

it("the TV takes the host's pace, sets none itself, and clears when the table closes", async () => {
  await load({ isTv: true });
  join(COMPUTER_TO_MOVE);
  deliver({ type: 'playback', playback: { pace: 'slow', motion: 'full', isSkipping: true } });
  expect(state()).toMatchObject({ settings: { pace: 'slow' }, skipping: true });
  deliver({ type: 'closed' });
  expect([state().update, calls('setPlayback')]).toEqual([null, []]);
});

it('the TV joins again by itself when it cannot show an update', async () => {
  await load({ isTv: true });
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  vi.spyOn(animator, 'viewDuring').mockImplementationOnce(() => {
    throw new Error('No such ship.');
  });
  join();
  push(1, { events: [event('a')] });
  await wait();
  expect(calls('join')).toHaveLength(1);
});

describe('the answer to a choice', () => {
  const recordedStep = async () => (await import('./record')).useRecord.getState().update.step;

  it('is on the screen before the record follows, or the table hears that it may move on', async () => {
    await import('./record');
    join();
    client.choose({ decision: DECISION, option: 'first' });
    push(1);
    await wait(20);
    expect([state().update.step, await recordedStep(), calls('shown').length]).toEqual([1, 0, 1]);
    await wait(100);
    expect([await recordedStep(), calls('shown').length]).toEqual([1, 2]);
  });

  it('takes the record with it when the curtain falls', async () => {
    await import('./record');
    join();
    client.choose({ decision: DECISION, option: 'first' });
    push(1, { curtain: 'imperials' });
    await wait();
    expect(await recordedStep()).toBe(1);
  });

  it('holds nothing back for long if it never comes', async () => {
    const [{ afterAnswer }, work] = [await import('./answer-first'), vi.fn()];
    join();
    client.choose({ decision: DECISION, option: 'first' });
    afterAnswer(work);
    expect(work).not.toHaveBeenCalled();
    await wait(250);
    expect(work).toHaveBeenCalledOnce();
  });
});

describe("a guest's page", () => {
  const answer = { decision: DECISION, option: 'commit' };
  const refusal = { ok: false, kind: 'refusal', message: 'No.' };
  beforeEach(() => load({ isGuest: true }));

  it("keeps its open decision while another player's move is shown, and takes one answer to it", async () => {
    join();
    push(1, { events: [event('a')], decisions: [DECISION] });
    await wait(EVENT_TIME / 2);
    expect(state()).toMatchObject({ busy: true, update: { step: 0, decisions: [DECISION] } });
    client.choose(answer);
    client.choose(answer);
    await reply('choose');
    expect(calls('choose')).toHaveLength(1);
  });

  it('takes no answer to a decision that the move on show has closed', async () => {
    join();
    push(1, { events: [event('a')], decisions: [{ ...DECISION, id: 'plan-1' }] });
    await wait(EVENT_TIME / 2);
    client.choose(answer);
    expect([state().update.decisions, calls('choose')]).toEqual([[], []]);
  });

  it.each([
    ['a restart that saved it', () => join({ epoch: 2, step: 1, decisions: [] })],
    ['another answer', () => push(1)],
  ])('says nothing of a choice that %s has overtaken, and keeps its sitting', async (_what, overtake) => {
    join();
    const { sitting } = state();
    client.choose(answer);
    overtake();
    await reply('choose', refusal);
    expect(state()).toMatchObject({ notice: null, busy: false, sitting });
  });

  it('sends a choice again after a restart that left the table as it was, and otherwise says that it was lost', async () => {
    join();
    client.choose(answer);
    join({ epoch: 2 });
    await reply('choose', refusal);
    expect([calls('choose').map(({ epoch }) => epoch), state().notice]).toEqual([[1, 2], null]);
    join({ epoch: 3, view: 7 });
    await reply('choose', refusal);
    expect([calls('choose').length, state().notice.message]).toEqual([2, expect.stringContaining('did not reach')]);
  });

  it('says why a choice that is still open was refused', async () => {
    join();
    client.choose(answer);
    await reply('choose', refusal);
    expect(state().notice.message).toBe('No.');
  });

  it("takes the host's pace and pause, keeps its own motion, and asks nothing of the library", async () => {
    join(COMPUTER_TO_MOVE);
    await client.changeSettings({ motion: 'reduced' });
    client.showDialog('recap');
    expect(state().busy).toBe(true);
    deliver({ type: 'playback', playback: { pace: 'slow', motion: 'full', isSkipping: false, isPaused: true } });
    expect(state()).toMatchObject({ settings: { pace: 'slow', motion: 'reduced' }, isHostPaused: true, busy: false });
    expect(platform.calls.map(({ method }) => method)).toEqual(['shown']);
  });

  it('is signalled when its turn comes round, and not between its own decisions', async () => {
    const signal = vi.fn();
    (await import('./turn')).whenTurnComes(signal);
    const turnOf = (seat) => ({ seats: ['luke'], curtain: null, waitingFor: [seat] });
    join({ ...turnOf('vader'), decisions: [] });
    for (const step of [1, 2])
      push(step, { ...turnOf('luke'), events: [event('a')], decisions: [{ ...DECISION, id: `turn-${step}` }] });
    await wait(3 * EVENT_TIME);
    expect(signal).toHaveBeenCalledOnce();
    push(3, turnOf('vader'));
    push(4, { ...turnOf('luke'), decisions: [DECISION] });
    await wait();
    expect(signal).toHaveBeenCalledTimes(2);
  });
});
