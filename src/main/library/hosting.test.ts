import path from 'node:path';
import type { Request } from '@shared/protocol/messages';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { VERSION, newToken } from '@shared/protocol/party';
import { Host } from '../host/host';
import { SavesFolder } from '../storage/saves-folder';
import { tempFile } from '../storage/testing/files';
import { gameRequest, thinkHere } from '../transport/testing/desk';
import { libraryOf } from '.';
import type { ListenAt, Services } from './services';

const [WIFI, VPN, LOOPBACK] = ['192.168.1.20', '10.8.0.2', '127.0.0.1'];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A computer whose networks and ports are only lists. */
function computer(addresses = [WIFI, VPN, LOOPBACK]) {
  const folder = path.dirname(tempFile());
  const world = { addresses, busy: [] as number[], open: [] as ListenAt[], listens: 0, clipboard: '' };
  let quit = () => undefined as unknown;
  const network: Services['network'] = {
    addresses: async () => world.addresses.map((address) => ({ address, label: address })),
    async listen(at) {
      if (world.busy.includes(at.port)) throw new Error('the port is in use');
      world.listens++;
      world.open.push(at);
      return {
        port: at.port || 50_000,
        close: async () => void (world.open = world.open.filter((each) => each !== at)),
      };
    },
  };
  function launch() {
    quit();
    const saves = new SavesFolder(folder);
    const host = new Host(saves, (error) => expect.unreachable(String(error)));
    quit = () => (vi.clearAllTimers(), host.removeAllListeners(), host.close(), saves.close(), (world.open = []));
    const copyText = (text: string) => void (world.clipboard = text);
    const library = libraryOf({ saves, host, network, think: thinkHere, copyText } as Services);
    const arrive = () => {
      const { key } = host.party.book;
      const guest = host.party.admit({ version: VERSION, key, token: newToken(), isNew: true, isProgram: false });
      host.party.arrive(guest);
      return guest;
    };
    return { host, library, arrive, origin: () => new URL(host.hosting!.link!).origin };
  }
  onTestFinished(() => void quit());
  return { world, launch };
}

const aWhile = () => vi.advanceTimersByTimeAsync(10_000);

it('listens only from the invitation until the host stops, and only once', async () => {
  const { world, launch } = computer();
  const { host, library } = launch();
  library.home({});
  library.newGame(gameRequest('Ada', 'Bo'));
  await library.setHosting({ publicUrl: null });
  await aWhile();
  expect([world.listens, host.hosting]).toEqual([0, null]);

  await Promise.all([library.invite({}), library.invite({})]);
  await aWhile();
  await library.copyLink({});
  expect(world.listens).toBe(1);
  expect(world.clipboard).toBe(`http://${WIFI}:4977/#${host.party.book.key}`);

  await library.stopHosting({});
  await aWhile();
  expect([world.open, host.hosting]).toEqual([[], null]);
});

it('listens again at the same link when a hosted game is continued', async () => {
  const { world, launch } = computer();
  const first = launch();
  first.library.newGame(gameRequest('Ada', 'Bo'));
  await first.library.invite({});
  const { link } = first.host.hosting!;

  world.addresses = [VPN, WIFI, LOOPBACK];
  const { host, library } = launch();
  expect(world.open).toEqual([]);
  library.openGame({ id: 1 });
  await vi.advanceTimersByTimeAsync(0);
  expect(host.hosting).toMatchObject({ link, problem: null });
});

it('goes back to the kept address and port after an evening without them', async () => {
  const { world, launch } = computer();
  await launch().library.invite({});

  Object.assign(world, { addresses: [VPN, LOOPBACK], busy: [4977] });
  const away = launch();
  await away.library.invite({});
  expect(away.origin()).toBe(`http://${VPN}:4978`);
  expect(away.host.hosting!.problem).toContain(`The usual address, ${WIFI}, is not in use`);

  Object.assign(world, { addresses: [VPN, WIFI, LOOPBACK], busy: [] });
  const back = launch();
  await back.library.invite({});
  expect(back.origin()).toBe(`http://${WIFI}:4977`);
});

it('takes up a network that comes late, but cuts no guest off for it', async () => {
  const { world, launch } = computer([LOOPBACK]);
  const { host, library, arrive, origin } = launch();
  await library.invite({});
  expect(origin()).toBe(`http://${LOOPBACK}:4977`);
  const hostAfter = async (...addresses: string[]) => {
    world.addresses = [...addresses, LOOPBACK];
    await aWhile();
    return world.open.map(({ address }) => address);
  };
  expect(await hostAfter(WIFI)).toEqual([WIFI]);
  expect(await hostAfter(VPN)).toEqual([VPN]);
  const guest = arrive();
  expect(await hostAfter(WIFI, VPN)).toEqual([VPN]);
  host.party.depart(guest);
  expect(await hostAfter(WIFI, VPN)).toEqual([WIFI]);
});

it('says why nothing can listen, and keeps trying', async () => {
  const { world, launch } = computer();
  const { host, library } = launch();
  world.busy = [0, ...Array.from({ length: 10 }, (_, index) => 4977 + index)];
  await library.invite({});
  expect(host.hosting).toMatchObject({ link: null, problem: 'Guests cannot join: the port is in use.' });
  world.busy = [];
  await aWhile();
  expect(host.hosting).toMatchObject({ port: 4977, problem: null });
});

it("moves to the host's choice of address, port or tunnel, and never shows a failure on the way", async () => {
  const { world, launch } = computer();
  const { host, library, origin } = launch();
  await library.invite({});
  const links: unknown[] = [];
  host.on('hosting', (hosting) => links.push(hosting?.link));
  await library.setHosting({ address: VPN, port: 6000 });
  expect(origin()).toBe(`http://${VPN}:6000`);
  await library.setHosting({ publicUrl: ' Games.Example.com/ ' });
  expect(world.open).toEqual([{ address: VPN, port: 6000, publicUrl: 'https://games.example.com' }]);
  expect(links).toEqual([expect.stringContaining(VPN), expect.stringContaining('https://games.example.com/#')]);
});

it.each<[Request<'setHosting'>, string]>([
  [{ address: '192.168.1.99' }, "not one of this computer's addresses"],
  [{ publicUrl: 'my tunnel' }, 'not a web address'],
  [{ publicUrl: '' }, 'not a web address'],
  [{ publicUrl: 'ftp://example.com' }, 'not a web address'],
  [{ publicUrl: 'https://example.com/yavin' }, 'Use https://example.com alone'],
  [{ publicUrl: 'https://ada:secret@example.com' }, 'no path or password'],
])('refuses %j, and the link stays', async (change, why) => {
  const { host, library } = computer().launch();
  await library.invite({});
  const before = host.hosting;
  await expect(library.setHosting({ ...change, isLocked: true })).rejects.toThrow(why);
  expect(host.hosting).toBe(before);
});

it('withdraws the set-up and the invitation of a window that is reloaded', async () => {
  const { host, library } = computer().launch();
  const { game, setup, holders } = gameRequest('Ada', null);
  await library.invite({});
  library.offerGame({ plan: { game, setup, holders, kept: [] } });
  library.showInvitation({ on: true });
  expect(host.hosting).toMatchObject({ isInviting: true, gathering: { hasBegun: false } });
  library.home({});
  expect(host.hosting).toMatchObject({ isInviting: false, gathering: null });
});

it("keeps a guest's ask when the invitation is opened again", async () => {
  const { host, library, arrive } = computer().launch();
  library.newGame(gameRequest('Ada', 'Bo'));
  await library.invite({});
  host.party.takeSeats(arrive(), 'Cy', ['vader']);
  await library.invite({});
  expect(host.hosting!.guests).toMatchObject([{ name: 'Cy', asksFor: ['vader'] }]);
});

it("frees both sides' seats at once, so that the host's screen is never left with one side", async () => {
  const { host, library } = computer().launch();
  library.newGame(gameRequest('Ada', 'Bo'));
  await library.invite({});
  const shown: string[][] = [];
  host.on('hosting', (hosting) => shown.push([...new Set(hosting!.gathering!.places.map(({ heldBy }) => heldBy))]));
  library.freeHostSeats({});
  expect(shown).toEqual([['nobody']]);
});
