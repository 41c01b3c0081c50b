import fs from 'node:fs';
import os from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { isKeyed } from '@engine/chance';
import { gameById } from '../games/registry';
import { openStore, runSql, tempFile } from '../storage/testing/files';
import { listen } from '../transport/socket/server';
import { MONOPOLY, TRENCH, computers, joining, seated, serving } from './testing/hosting';
import { refused, runWith, start } from './testing/streams';

vi.mock('../transport/socket/server', { spy: true });
afterEach(() => void vi.restoreAllMocks().resetAllMocks());

const LOOPBACK = ['--host', '127.0.0.1', '--port', '0'];
const SHORT = [...MONOPOLY, '--set', 'roundLimit=2'];

/** What it prints before it is stopped. */
function printedBy(...args: string[]) {
  const command = start(['serve', ...args], () => void command.stop('SIGINT'));
  return command.finished;
}

async function resultOf(url: string) {
  const { stdout } = await runWith(['join', url, '--watch']);
  return JSON.parse(stdout.trimEnd().split('\n').at(-1)!);
}

describe('serve', () => {
  it('prints its link and seats, and stops listening when it is told to', async () => {
    const { url, seats, stop } = await serving(...TRENCH);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#\w{16}$/);
    expect(seats).toHaveLength(4);
    expect(seats[0]).toEqual({ id: 'luke', side: 'rebels', faction: 'rebels', label: "Luke's squad" });
    await expect(fetch(url)).resolves.toBeInstanceOf(Response);
    expect(await stop()).toEqual({ status: 0, stdout: `${JSON.stringify({ url, seats })}\n`, stderr: '' });
    await expect(fetch(url)).rejects.toThrow();
  });

  it('prints the link, its QR code and who has each seat', async () => {
    const { status, stdout } = await printedBy(...TRENCH, ...LOOPBACK, ...computers('vader'));
    expect(status).toBe(0);
    expect(stdout).toContain(renderUnicodeCompact(stdout.split('\n')[0]!, { border: 2 }));
    expect(stdout).toMatch(/luke +Luke's squad: free\n[^]*vader +Vader's squad: the computer\n/);
  });

  it('plays at once if the computer has every seat, and stays after the result', async () => {
    const { url } = await serving(...SHORT, ...computers('luke', 'vader'));
    const { result } = await resultOf(url);
    expect(result.ending).toBe('roundLimit');
    expect((await resultOf(url)).result).toEqual(result);
  });

  it('rolls from a 256-bit key unless it is given a seed', async () => {
    async function generator(...flags: string[]) {
      const db = tempFile();
      await (await serving(...MONOPOLY, ...computers('luke', 'vader'), '--db', db, ...flags)).stop();
      const saved = openStore(db).read(1);
      return JSON.stringify(saved.stateAt(saved.path()[0]!.id).context.secrets.chance);
    }
    expect(await generator('--seed', '7')).toBe(await generator('--seed', '7'));
    const [one, other] = [await generator(), await generator()];
    expect(one).not.toBe(other);
    expect(one.length).toBeGreaterThan((await generator('--seed', '7')).length);
  });

  it('reports a bot that fails, tries it again, and then plays on without it', async () => {
    const { random } = gameById('battle-monopoly').bots;
    const broken = () => ({ option: 'sideways' });
    vi.spyOn(random, 'choose').mockImplementationOnce(broken).mockImplementationOnce(broken);
    const { url, written } = await serving(...SHORT, ...computers('luke', 'vader'));
    expect(await resultOf(url)).toHaveProperty('result');
    expect(written.stderr).toMatch(/illegal choice.*\n.*again in 1 second\.\n.*\n.*2 seconds\.\n.*first option.*\n$/);
  });

  it.each([
    [['--computer', 'yoda=ace'], 'no seat "yoda". It has luke, wedge, tie1 and vader'],
    [['--computer', '__proto__=ace'], 'no seat "__proto__"'],
    [['--computer', 'luke=jedi'], 'random, cadet, veteran or ace'],
    [['--computer', 'luke'], 'a seat, "="'],
    [['--port', '65536'], '0 to 65535'],
    [['--host', 'not an address'], 'IP addresses'],
    [['--public-url', 'ftp://table.test'], 'https://'],
    [['--public-url', 'https://table.test/yavin'], 'no path'],
    [['--players', '9'], '4 to 8 players'],
  ])('refuses %j, and makes no file', async (flags, cause) => {
    const db = tempFile();
    expect(await printedBy(...TRENCH, ...LOOPBACK, '--db', db, ...flags)).toEqual(refused(cause));
    expect(fs.existsSync(db)).toBe(false);
  });

  it('refuses a port that is in use', async () => {
    const { port } = await serving(...TRENCH);
    expect(await printedBy(...TRENCH, ...LOOPBACK, '--port', port)).toEqual(refused('another program is using'));
  });
});

describe('on a made-up network, where nothing listens', () => {
  function network() {
    const at = (address: string, internal = false) => [{ address, internal, family: 'IPv4' }];
    vi.spyOn(os, 'networkInterfaces').mockReturnValue({ lo: at('127.0.0.1', true), wlan0: at('192.168.1.20') });
    return vi.mocked(listen).mockImplementation(async (_host, _page, { port }) => ({ port, close: async () => {} }));
  }

  it.each([
    [[], '192.168.1.20', 'http://192.168.1.20:4977/#'],
    [['--host', '0.0.0.0', '--port', '80'], '0.0.0.0', 'http://192.168.1.20/#'],
    [['--host', '::1'], '::1', 'http://[::1]:4977/#'],
    [['--host', 'localhost', '--public-url', 'https://table.test'], '127.0.0.1', 'https://table.test/#'],
  ])('with %j it listens on %s and links to %s', async (flags, address, link) => {
    const listened = network();
    expect((await printedBy(...TRENCH, ...flags)).stdout.slice(0, link.length)).toBe(link);
    expect(listened.mock.calls.map(([, , at]) => at.address)).toEqual([address]);
  });

  it("refuses an address that is not this computer's", async () => {
    network().mockRejectedValue(Object.assign(new Error(), { code: 'EADDRNOTAVAIL' }));
    expect(await printedBy(...TRENCH, '--host', '192.168.1.21')).toEqual(refused("not one of this computer's"));
  });
});

describe('serve --db', () => {
  const retake = async (url: string, token: string) => {
    const program = joining(url, '--token', token);
    return { ...program, seats: (await program.next()).seats };
  };

  it('resumes a lobby with its link, set-up and seats, and lets the computer fill in', async () => {
    const db = tempFile();
    const first = await serving(...TRENCH, '--db', db);
    const { token, stdin, finished } = await seated(first.url, 'Ada', 'luke', 'wedge');
    stdin.end();
    await finished;
    await first.stop();

    const again = await serving('trench-run', '--db', db, ...computers('wedge', 'tie1', 'vader'));
    expect([again.url, again.seats]).toEqual([first.url, first.seats]);
    const ada = await retake(again.url, token);
    expect(ada.seats).toEqual(['luke']);
    expect((await ada.next()).decision.seat).toBe('luke');
  });

  it('resumes a game without waiting for everyone, whatever the set-up flags', async () => {
    const db = tempFile();
    const first = await serving(...TRENCH, '--db', db);
    const players = [await seated(first.url, 'Ada', 'luke', 'wedge'), await seated(first.url, 'Bo', 'tie1', 'vader')];
    const { decision, view } = (await players[0]!.playOn(({ step }) => step === 1)).at(-1);
    await Promise.all(players.map(({ stdin, finished }) => (stdin.end(), finished)));
    await first.stop();

    const again = await serving('trench-run', '--players', '8', '--db', db);
    expect([again.url, again.seats]).toEqual([first.url, first.seats]);
    expect(await (await retake(again.url, players[0]!.token)).next()).toMatchObject({ step: 1, decision, view });
    expect(await runWith(['join', again.url, '--name', 'Cy', '--seat', 'vader'])).toEqual(refused('taken by Bo'));
  });

  it('shows a finished game again, until it is told to go on to the next', async () => {
    const flags = [...SHORT, ...computers('vader'), '--db', tempFile()];
    const first = await serving(...flags);
    const ada = await seated(first.url, 'Ada', 'luke');
    const { result } = (await ada.playOn()).at(-1);
    await first.stop();

    const again = await serving(...flags);
    expect((await (await retake(again.url, ada.token)).next()).result).toEqual(result);
    await again.stop();

    const next = await serving(...flags, '--next');
    expect(await (await seated(next.url, 'Bo', 'luke')).next()).toHaveProperty('decision');
  });

  it("holds a game that `play` saved until its seats are taken, and then plays the computer's", async () => {
    const db = tempFile();
    await runWith(['play', ...TRENCH, '--db', db], '{"choose":"centre"}\n');
    const think = vi.spyOn(gameById('trench-run').bots.random, 'choose');
    const { url } = await serving('trench-run', '--db', db, ...computers('luke', 'wedge'));
    const ada = await seated(url, 'Ada', 'tie1');
    expect((await joining(url, '--watch').next()).step).toBe(1);
    expect(think).not.toHaveBeenCalled();
    await seated(url, 'Bo', 'vader');
    expect((await ada.next()).decision.seat).toBe('tie1');
  });

  it('sends and takes no decision of such a game until then', async () => {
    const db = tempFile();
    const { decision } = JSON.parse((await runWith(['play', ...MONOPOLY, '--db', db])).stdout);
    const { url } = await serving('battle-monopoly', '--db', db);
    const { stdout } = await runWith(['join', url, '--name', 'Ada', '--seat', decision.seat]);
    const { token } = JSON.parse(stdout);
    expect(stdout.match(/.+/g)).toHaveLength(1);

    const { table } = vi.mocked(listen).mock.calls.at(-1)![0];
    const params = { seat: decision.seat, decision: decision.id, option: decision.options[0].id };
    const early = table!.join([decision.seat], null, () => undefined);
    expect(() => early.act({ id: 'early', epoch: table!.epoch, name: 'choose', params })).toThrow('every seat');
    early.leave();

    const ada = await retake(url, token);
    await seated(url, 'Bo', decision.seat === 'luke' ? 'vader' : 'luke');
    ada.say((await ada.next()).decision.options[0].id);
    await expect.poll(() => table!.session.position.choice?.option).toBe(params.option);
  });

  it.each([
    ['play', [], true],
    ['play', ['--seed', '1'], false],
    ['serve', [], false],
  ])('resuming a seeded game of `%s` with %j, whether it draws new dice is %s', async (first, flags, isRedrawn) => {
    const args = [...MONOPOLY, '--db', tempFile()];
    if (first === 'play') await runWith(['play', ...args]);
    else await (await serving(...args, '--seed', '1', ...computers('luke', 'vader'))).stop();
    await (await serving(...args, ...flags)).stop();
    const { game, position } = openStore(args.at(-1)).open(1).match;
    expect(isKeyed(game.hidden.chanceIn(position.state))).toBe(isRedrawn);
  });

  it('takes another port if its own has gone, and says so', async () => {
    const db = tempFile();
    const first = await serving(...TRENCH, '--db', db);
    await first.stop();
    await serving(...TRENCH, '--port', first.port);
    const again = await serving(...TRENCH, '--db', db);
    expect(again.port).not.toBe(first.port);
    expect(again.written.stderr).toBe(`Port ${first.port} is no longer free, so the link has changed.\n`);
  });

  it('plays on when its file is deleted under it', async () => {
    const db = tempFile();
    const { url, written } = await serving(...SHORT, ...computers('vader'), '--db', db);
    const ada = await seated(url, 'Ada', 'luke');
    const open = await ada.next();
    fs.rmSync(db);
    expect((await ada.playOn(undefined, open)).at(-1)).toHaveProperty('result');
    expect(written.stderr).toContain('had gone');
  });

  it('leaves a game that has been put in the bin', async () => {
    const db = tempFile();
    await (await serving(...MONOPOLY, ...computers('luke', 'vader'), '--db', db)).stop();
    runSql(db, 'UPDATE campaigns SET deleted_at = created_at');
    expect((await serving('battle-monopoly', '--db', db)).seats).toHaveLength(4);
  });
});
