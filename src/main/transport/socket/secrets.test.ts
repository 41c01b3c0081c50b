// Plays games over real sockets, and searches every byte that each guest is sent.
import path from 'node:path';
import { choiceFor } from '@engine/bot-seats';
import { KEY_WORDS, randomBelow, seededChance } from '@engine/chance';
import { SIDES, type Side } from '@shared/play';
import { cursorOf } from '@shared/protocol/table';
import { describe, expect, it } from 'vitest';
import { gameById } from '../../games/registry';
import { thinkAbout } from '../../host/bots';
import { Desk, thinkHere } from '../testing/desk';
import { invite, seatsOn, until, visit } from '../testing/devices';
import { secretsOf, spelt, treesIn, type Secret } from '../testing/leaks';
import { MONOPOLY, TRENCH, seated } from '../testing/tables';
import { BUILT, SOCKET_PATH, build, fetchFrom, openTap } from '../testing/wires';
import { LIMITS } from './limits';

/** Long enough that no other number holds it by chance. */
const SEED = 2_718_093_541;
const MOST_STEPS = 1500;

const COMMON = ['deck order', 'generator', 'key', 'path', 'seed', 'tokens'];
const GAMES = [
  { id: TRENCH, rules: {}, kinds: [...COMMON, 'dials', 'face-down cards', 'orders'].sort() },
  { id: MONOPOLY, rules: { roundLimit: 20 }, kinds: COMMON },
];

/** A guest on each side and a spectator, each behind a tap, at a game with a keyed generator. */
async function gather({ id, rules }: (typeof GAMES)[number]) {
  const desk = new Desk();
  desk.limits = { ...LIMITS, pointsASecond: 1e9 };
  build(desk.pageFolder);
  const [game, luck] = [gameById(id), seededChance(SEED, 1)];
  const setup = game.defaultSetup(4, rules);
  const chance = { generator: Array.from({ length: KEY_WORDS }, () => randomBelow(luck, 2 ** 31)), script: null };
  const saved = desk.store.create({ game, setup, seed: SEED, chance }, seated(id, 'Ann', 'Bo', setup));
  await desk.request('join', {});
  desk.host.play(saved, thinkHere);
  const port = await invite(desk, ...SIDES);

  async function join(side: Side | null) {
    const tap = await openTap(port);
    const visitor = await visit(desk, tap.port);
    await visitor.request('takeSeats', { name: side ?? 'Watcher', seats: side ? seatsOn(desk, side) : [] });
    return { side, tap, visitor, pages: [] as string[], read: 0, seen: new WeakSet(), before: [] as Secret[] };
  }
  const guests = [await join('rebels'), await join('imperials'), await join(null)];
  const { book } = desk.host.party;
  const fixed = [
    spelt('tokens', ...guests.map(({ visitor }) => visitor.pass.token), ...book.guests.map(({ token }) => token)),
    spelt('key', book.key),
    spelt('path', path.basename(path.dirname(desk.file))),
  ];
  const [sought, found] = [new Set<string>(), new Map<string, unknown>()];

  /** Searches what has come since the last time. It gives each guest's new frames. */
  async function search(): Promise<string[][]> {
    // Its answer comes after all that was on its way. The table does not wait for a hidden screen.
    const shown = ({ visitor }: (typeof guests)[number]) =>
      visitor.request('shown', { cursor: cursorOf(visitor.shown), isHidden: true });
    await Promise.all(guests.map(shown));
    return guests.map((guest) => {
      const frames = guest.tap.texts().slice(guest.read);
      guest.read += frames.length;
      const raw = frames.flatMap((frame) => (frame.startsWith('42') ? [JSON.parse(frame.slice(2))] : []));
      const trees = treesIn([raw, guest.visitor.messages.splice(0)], guest.seen);
      const heard = { text: [...frames, ...guest.pages.splice(0)].join('\n'), trees };
      const secrets = secretsOf(saved, guest.side);
      // The generator before a roll gives away all that follows too.
      for (const { kind, find } of [...fixed, ...secrets, ...guest.before]) {
        sought.add(kind);
        const where = find(heard);
        if (where) found.set(kind, where);
      }
      guest.before = secrets.filter(({ kind }) => kind === 'generator');
      return frames;
    });
  }

  /** Each guest asks for all that they can think of, is cut off, and comes back. */
  async function pry(): Promise<void> {
    for (const { visitor, pages } of guests) {
      const theirs = saved.match.decisions.filter(({ seat }) => !visitor.shown.seats.includes(seat));
      for (const { seat, id: decision } of saved.match.decisions) await visitor.serve('suggest', { seat, decision });
      for (const open of theirs) await visitor.serve('choose', choiceFor(open, { option: 'none' }));
      for (const method of ['recap', 'story', 'home', 'about', 'backups']) await visitor.serve(method, {});
      for (const type of ['cards', 'placements', 'shotOdds']) await visitor.serve('ask', { question: { type } });
      await visitor.serve('earlierLog', { before: visitor.shown.step });
      for (const url of ['/', ...Object.keys(BUILT).map((name) => `/${name}`), '/../games.sqlite', SOCKET_PATH])
        pages.push(JSON.stringify(await fetchFrom(port, url)));
    }
    await search();
    const { tap, visitor } = guests[randomBelow(luck, guests.length)]!;
    const { arrivals } = visitor;
    tap.cut();
    await until(() => !visitor.isOnline);
    visitor.link.wake();
    await until(() => visitor.arrivals > arrivals);
  }

  async function giveOrders(): Promise<void> {
    for (const { visitor } of guests) {
      const ships = visitor.shown.orders?.able.focus.slice(0, 1) ?? [];
      if (ships.length > 0) await visitor.request('setOrders', { orders: { order: 'focus', ships, on: true } });
    }
  }

  async function playOne(): Promise<void> {
    if (desk.shown.automatic) return void (await desk.advance(), await search());
    const { visitor, side } = guests.find((each) => each.visitor.shown.decisions.some(({ optional }) => !optional))!;
    const { view, decisions } = visitor.shown;
    const decision = decisions.find(({ optional }) => !optional)!;
    const move = thinkAbout({ game: id, level: 'cadet', decision, view, chance: luck });
    await visitor.request('choose', choiceFor(decision, move));
    const frames = await search();
    // That a dial has been set is a secret too.
    const isUnannounced = decision.secret && saved.match.position.events.length === 0;
    const isNews = (frame: string) => frame.startsWith('42') && !frame.includes('"type":"reply"');
    const news = guests.flatMap((guest, place) => (guest.side === side ? [] : frames[place]!.filter(isNews)));
    if (isUnannounced && news.length > 0) found.set('dials', news);
  }

  async function playUntil(isDone: () => unknown): Promise<void> {
    for (let step = 0; step < MOST_STEPS && !saved.match.result && !isDone(); step++) {
      if (step % 60 === 10) await giveOrders().then(pry).then(search);
      await playOne();
    }
  }
  return { desk, saved, playUntil, pry, search, sought, found };
}

describe.each(GAMES)('$id', (kind) => {
  it('sends no guest a secret from the start of a game to its end, or in its replay', async () => {
    const { desk, saved, playUntil, pry, search, sought, found } = await gather(kind);
    await playUntil(() => found.size > 0);
    await pry();
    await desk.request('openReplay', { id: saved.id });
    await desk.request('replayTo', { step: MOST_STEPS });
    await search();
    expect([[...sought].sort(), [...found], desk.faults]).toEqual([kind.kinds, [], []]);
    expect(saved.match.result).not.toBeNull();
  });

  it('finds each kind of secret when the host is made to send it', async () => {
    const { desk, saved, playUntil, search, found } = await gather(kind);
    await playUntil(
      () => new Set([...COMMON, ...secretsOf(saved, null).map((each) => each.kind)]).size === kind.kinds.length,
    );
    expect([...found]).toEqual([]);
    const { session } = desk.host.table!;
    const leak = [saved.match.position.state, saved.holders, saved.origin.seed, desk.host.party.book, desk.file];
    session.extrasFor = () => ({ orders: structuredClone(leak) });
    desk.host.table!.publish();
    await search();
    expect([...found.keys()].sort()).toEqual(kind.kinds);
  });
});
