// People who plan at the same time, each at a screen of their own.
import { describe, expect, it, vi } from 'vitest';
import { thinkAbout, type Think } from '../bots';
import { Screen, openRoom } from '../testing/room';

const wait = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** At the start of the first round's planning. */
function planning(options: { think?: Think; elsewhere?: string[] } = {}) {
  const room = openRoom('trench-run', [0, 1], options);
  const { table, saved, people } = room;
  const screensOf = (side) => people.flatMap((seat) => (seat.side === side ? new Screen(table, [seat.id]) : []));
  const [rebels, imperials, spectator] = [screensOf('rebels'), screensOf('imperials'), new Screen(table, [])];
  // Vader has yet to arrive.
  imperials.splice(1);
  const all = [...rebels, ...imperials];
  for (let turn = 0; turn < 20 && !saved.match.waiting[0].secret; turn++)
    all.find(({ seats }) => seats[0] === saved.match.waiting[0].seat)!.chooseFirst();
  return { ...room, rebels, imperials, all, spectator };
}

const commit = (screen: Screen) => {
  for (let dial = 0; dial < 12 && screen.now.decisions.some(({ optional, secret }) => secret && !optional); dial++)
    screen.chooseFirst();
};

describe('planning at once', () => {
  it('keeps a choice good while the others set dials, commit and take a commit back', () => {
    const { rebels, imperials, all } = planning();
    const [ann, bob] = rebels;
    const [{ decisions, epoch }] = [ann.now];
    expect(all.map(({ now }) => [now.decisions.length, now.curtain])).toEqual(all.map(() => [1, null]));
    for (const screen of [bob, ...imperials]) commit(screen);
    expect(ann.now.waitingFor).toEqual(ann.seats);
    bob.chooseFirst();
    expect(imperials[0].now.waitingFor).toEqual([...ann.seats, ...bob.seats]);

    const [{ seat, id, options }] = decisions;
    const params = { seat, decision: id, option: options[0].id };
    ann.connection!.act({ id: 'early', epoch, name: 'choose', params });
    expect(bob.now.view.dials[options[0].ship]).toBe(options[0].dial);
    expect(imperials[0].now.view.dials[options[0].ship]).toBeUndefined();
  });

  it("lets nobody set a teammate's dials or orders", () => {
    const [ann, bob] = planning().rebels;
    const [own, theirs] = [ann.now.decisions[0], bob.now.decisions[0]];
    const { ship, dial, id: option } = theirs.options[0];
    expect(() => ann.give('choose', { seat: theirs.seat, decision: theirs.id, option })).toThrow('not your seat');
    const payload = { dials: { [ship]: dial } };
    expect(() => ann.give('choose', { seat: own.seat, decision: own.id, option: 'set-dials', payload })).toThrow(
      'sets no dial',
    );
    expect(() => ann.give('setOrders', { orders: { order: 'focus', ships: [ship], on: true } })).toThrow();
    bob.give('setOrders', { orders: { order: 'focus', ships: [ship], on: true } });
    expect(ann.now.decisions[0].id).toBe(own.id);
  });

  it('leaves people their decisions while a stand-in thinks, and keeps its move when they have made theirs', async () => {
    const thoughts: (() => void)[] = [];
    const think: Think = (asked) => new Promise((resolve) => thoughts.push(() => resolve(thinkAbout(asked))));
    const { saved, rebels, imperials, all } = planning({ think });
    const [[ann], [bob]] = [rebels, imperials];
    const sent = rebels.map((screen) => screen.sent.length);
    bob.give('standIn', { seat: bob.seats[0], on: true });
    for (const screen of all) screen.read();
    await wait(2);
    expect([thoughts.length, ann.now.automatic, bob.now.decisions]).toEqual([1, bob.seats[0], []]);
    ann.chooseFirst();
    const { step } = saved.match.position;
    thoughts[0]();
    await wait(0);
    expect(saved.match.position.step).toBe(step + 1);
    const updates = rebels.flatMap((screen, place) => screen.sent.slice(sent[place]));
    expect(new Set(updates.map(({ update }) => update.decisions.length))).toEqual(new Set([1]));
  });

  it("tells one side nothing of the other's dials by what it may undo", () => {
    const { all, rebels, imperials, spectator } = planning();
    rebels[0].chooseFirst();
    const sent = () => JSON.stringify([...rebels, spectator].map((screen) => (screen.read(), screen.sent)));
    const before = sent();
    imperials[0].chooseFirst();
    for (const screen of all) expect(() => screen.give('undo')).toThrow('secret planning');
    expect(sent()).toBe(before);
  });

  it('asks a teammate, and nobody else, before undoing their dial against the computer', () => {
    const { table, saved, rebels, spectator } = planning();
    const [ann, bob] = rebels;
    const computers = saved.seats.slice(2).map(({ id }) => [id, { type: 'computer', level: 'random' }]);
    saved.setHolders({ ...saved.holders, ...Object.fromEntries(computers) });
    table.publish();
    for (const screen of rebels) screen.chooseFirst();
    ann.give('undo');
    expect([bob.now.consent!.role, spectator.now.consent]).toEqual(['asked', undefined]);
    bob.give('consent', { request: 1, agrees: true });
    expect(ann.now.view.dials).toEqual({});
  });

  it("shows the host's screen no dials of a side that is wholly on devices", () => {
    const { table, rebels } = planning({ elsewhere: ['luke', 'wedge'] });
    const host = new Screen(table, 'all');
    commit(rebels[0]);
    expect(host.now).toMatchObject({ curtain: null, decisions: [{ seat: 'tie1' }], view: { side: 'imperials' } });
    expect(host.now.view.dials).toEqual({});
  });

  it("keeps the curtain to the host's screen, which can take a commit back while it waits for a guest", () => {
    const { table, rebels } = planning({ elsewhere: ['wedge'] });
    const [host, guest] = [new Screen(table, 'all'), rebels[1]];
    guest.chooseFirst();
    for (const side of ['rebels', 'imperials']) {
      expect([host.now.curtain, host.now.decisions, host.now.view.dials]).toEqual([side, [], {}]);
      expect([guest.now.curtain, guest.now.decisions.length]).toEqual([null, 1]);
      host.give('liftCurtain');
      commit(host);
    }
    expect([host.now.curtain, host.now.view.dials]).toEqual([null, {}]);
    expect(host.now.decisions.map(({ seat, options }) => [seat, options.map(({ id }) => id)])).toEqual([
      ['luke', ['reopen']],
      ['tie1', ['reopen']],
    ]);
    host.chooseFirst();
    expect([host.now.curtain, host.now.decisions, host.now.view.dials]).toEqual(['rebels', [], {}]);
  });

  it("tells every screen of the host's pause", () => {
    const { table, rebels } = planning();
    table.setPlayback({ isPaused: true, isSkipping: false });
    table.publish();
    expect(rebels[0].sent.at(-1)).toMatchObject({ type: 'playback', playback: { isPaused: true } });
  });
});

describe('pointing', () => {
  const pointed = ({ sent }: Screen) => sent.filter(({ type }) => type === 'pointed');

  it("reaches the pointer's side alone, and saves nothing", () => {
    const { table, saved, rebels, imperials, spectator } = planning();
    const host = new Screen(table, 'all');
    const changes = () => [saved.head, saved.notes.lastId()];
    const before = changes();
    rebels[0].give('point', { x: 10, y: 20 });
    const message = { type: 'pointed', at: { x: 10, y: 20 }, by: rebels[0].seats[0] };
    expect(rebels.map(pointed)).toEqual([[{ ...message, isOwn: true }], [{ ...message, isOwn: false }]]);
    // The host's screen holds both sides here, with its curtain down.
    expect([...imperials, spectator, host].flatMap(pointed)).toEqual([]);
    for (const screen of [spectator, host]) expect(() => screen.give('point', { x: 0, y: 0 })).toThrow('one side');
    expect(changes()).toEqual(before);
  });

  it('is limited to four times in four seconds a seat, even over a new connection', async () => {
    const [ann, bob] = planning().rebels;
    for (let time = 0; time < 4; time++) ann.give('point', { x: time, y: 0 });
    ann.leave();
    ann.join();
    expect(() => ann.give('point', { x: 9, y: 0 })).toThrow('Wait a moment');
    bob.give('point', { x: 9, y: 0 });
    await wait(4);
    ann.give('point', { x: 9, y: 0 });
    expect(pointed(bob)).toHaveLength(6);
  });

  it('is no part of Battle Monopoly', () => {
    const { table, people } = openRoom('battle-monopoly', [0]);
    expect(() => new Screen(table, [people[0].id]).give('point', { x: 0, y: 0 })).toThrow('no pointing');
  });
});
