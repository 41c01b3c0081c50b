import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { isTableEvent } from '@shared/play';
import { trenchRun } from '../games/x-wing';
import { openStore, tempFile } from '../storage/testing/files';
import { table } from '../transport/testing/tables';
import { MONOPOLY, TRENCH, computers, joining, seated, serving } from './testing/hosting';
import { refused, runWith, start } from './testing/streams';

const CENTRE = '{"choose":"centre"}\n';
const ADA = ['--name', 'Ada', '--seat', 'luke'];
const QUIETLY = { status: 0, stderr: '' };

const linesOf = ({ stdout }: { stdout: string }) => stdout.match(/.+/g)!.map((line) => JSON.parse(line));
const eventsOf = (messages) => messages.flatMap(({ events }) => events);
const choicesIn = (messages) => messages.flatMap(({ decision }) => decision ?? []);
const againstComputer = (...flags: string[]) => serving(...TRENCH, ...computers('wedge', 'tie1', 'vader'), ...flags);

async function playedAlone(args: string[]) {
  const { finished } = start(['play', ...args], (line, stdin) => {
    const { decision } = JSON.parse(line);
    if (decision) stdin.write(`${JSON.stringify({ choose: decision.options[0].id })}\n`);
  });
  return linesOf(await finished);
}

describe('join', () => {
  it.each([
    [['trench-run', '--players', '3', '--set', 'squads=random'], ['rebel1', '--seat', 'rebel2'], ['imperial1']],
    [[...MONOPOLY, '--set', 'roundLimit=6'], ['luke'], ['vader']],
  ])('plays the same game of %j as `play` does from that seed, and is watched', async (game, rebels, imperials) => {
    const { url } = await serving(...game, '--seed', '3');
    const watcher = joining(url, '--watch');
    const players = [await seated(url, 'Ada', ...rebels), await seated(url, 'Bo', ...imperials)];
    const played = await Promise.all(players.map(({ playOn }) => playOn()));
    const alone = await playedAlone([...game, '--seed', '3']);

    for (const [place, messages] of played.entries()) {
      const own = choicesIn(alone).filter(({ seat }) => [rebels, imperials][place]!.includes(seat));
      expect(choicesIn(messages)).toEqual(own);
      expect(Object.keys(messages[0])).toEqual(['step', 'events', 'view', 'decision']);
      // Its stdin is still open.
      expect(await players[place]!.finished).toMatchObject(QUIETLY);
    }
    const watched = linesOf(await watcher.finished);
    // The two sides set their dials at once, so either may finish first.
    const inTurn = (messages) => eventsOf(messages).filter(({ type }) => type !== 'dialsCommitted');
    expect(inTurn(watched)).toEqual(inTurn(alone));
    for (const messages of [...played, watched]) {
      expect(eventsOf(messages)).toEqual(eventsOf(watched));
      expect(messages.at(-1).result).toEqual(alone.at(-1).result);
    }
    expect(choicesIn(watched)).toEqual([]);
    expect(watched.at(-1).view).toEqual(alone.at(-1).view);
  });

  it('keeps a decision open while the other side plans, and sends it once', async () => {
    const { url } = await serving(...TRENCH, ...computers('wedge', 'vader'));
    const [ada, bo] = [await seated(url, 'Ada', 'luke'), await seated(url, 'Bo', 'tie1')];
    const isPlanning = ({ decision }) => decision.kind === 'plan';
    const [hers, his] = await Promise.all([ada, bo].map(async ({ playOn }) => (await playOn(isPlanning)).at(-1)));
    await bo.playOn(({ decision }) => decision.options[0].id === 'commit', his);
    ada.say(hers.decision.options[0].id);
    const { decision } = await ada.next();
    expect(decision).toMatchObject({ seat: 'luke', kind: 'plan' });
    expect(decision.id).not.toBe(hers.decision.id);
  });

  it('answers a bad line or a refused choice with an error, and takes a payload', async () => {
    const { url } = await againstComputer();
    const placements = [{ ship: 'luke', pose: { x: 60, y: 200, heading: 45 } }];
    const lines = ['{"choose":', '\r', '{"choose":"sideways"}', { choose: 'place', payload: { placements } }];
    const input = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n');
    expect(linesOf(await runWith(['join', url, ...ADA], input))).toMatchObject([
      { token: expect.stringMatching(/^[0-9a-f]{32}$/), seats: ['luke'] },
      { decision: { kind: 'deploy' } },
      { error: expect.stringContaining('not JSON') },
      { error: expect.stringContaining('not one of the options') },
      { events: [{ type: 'deployed', ship: 'luke' }] },
    ]);
  });

  it('reports a choice that the host had to take back, and does not send it again', async () => {
    const { url } = await againstComputer();
    const ada = await seated(url, 'Ada', 'luke');
    const { view } = await ada.next();
    const { aids } = trenchRun;
    const fault = vi.spyOn(trenchRun, 'aids').mockImplementation((shown) => {
      if (!isDeepStrictEqual(shown.ships[0].pose, view.ships[0].pose)) throw new Error('No previews.');
      return aids(shown);
    });
    onTestFinished(() => fault.mockRestore());
    ada.say('centre');
    expect(await ada.next()).toEqual({ error: expect.stringContaining('could not do that') });
    fault.mockRestore();
    ada.say('centre');
    expect((await ada.next()).events[0].type).toBe('deployed');
  });

  it('holds a line that comes early, even after the end of stdin', async () => {
    const { url } = await serving(...TRENCH, ...computers('wedge', 'vader'));
    const ada = joining(url, ...ADA);
    ada.stdin.end(CENTRE);
    await ada.next();
    await seated(url, 'Bo', 'tie1');
    expect((await ada.next()).decision.kind).toBe('deploy');
    expect(await ada.finished).toMatchObject(QUIETLY);
    expect(await joining(url, '--watch').next()).toMatchObject({ step: expect.toSatisfy((step) => step > 0) });
  });

  it('with no stdin, prints its token and any open decision, and keeps its seat', async () => {
    const { url } = await serving(...TRENCH, ...computers('wedge', 'vader'));
    const [first, ...rest] = linesOf(await runWith(['join', url, ...ADA]));
    expect(rest).toEqual([]);
    await seated(url, 'Bo', 'tie1');
    const again = linesOf(await runWith(['join', url, '--token', first.token]));
    expect(again).toMatchObject([first, { decision: { seat: 'luke' } }]);
    expect(linesOf(await runWith(['join', url, ...ADA, '--token', first.token]))).toEqual(again);
  });

  it('ends quietly when its reader goes away', async () => {
    const { url } = await againstComputer();
    const gone = () => Object.assign(new Error(), { code: 'EPIPE' });
    for (const flags of [ADA, ['--watch']])
      expect(await start(['join', url, ...flags], gone).finished).toMatchObject(QUIETLY);
  });

  it('drops a line whose decision was made elsewhere, and sends the next in answer', async () => {
    const { url } = await serving(...TRENCH, ...computers('tie1', 'vader'));
    const ada = await seated(url, 'Ada', 'luke', 'wedge');
    await ada.next();
    const [, , { decision }] = linesOf(await runWith(['join', url, '--token', ada.token], CENTRE));
    ada.stdin.write(CENTRE);
    expect((await ada.next()).decision).toEqual(decision);
  });

  it('waits for a host that restarts, and misses and repeats nothing', async () => {
    const flags = [...MONOPOLY, '--set', 'roundLimit=4', ...computers('vader'), '--db', tempFile()];
    const first = await serving(...flags);
    const ada = await seated(first.url, 'Ada', 'luke');
    const before = await ada.playOn(({ view }) => view.round === 2);
    await first.stop();
    const playing = ada.playOn(undefined, before.pop());
    const again = await serving(...flags);
    const messages = [...before, ...(await playing)];
    await again.stop();
    expect(new Set(choicesIn(messages).map(({ id }) => id)).size).toBe(messages.length - 1);
    const log = openStore(flags.at(-1)).log(1);
    expect(eventsOf(messages)).toEqual(log.filter((event) => !isTableEvent(event)));
  });

  it('gives up on a host that stays away', async () => {
    const { url, stop } = await againstComputer();
    const ada = joining(url, ...ADA, '--patience', '0');
    await ada.next();
    await stop();
    expect(await ada.finished).toMatchObject({ status: 1, stderr: expect.stringMatching(/^error: .*has gone.*\n$/) });
  });
});

describe('join is refused', () => {
  it.each([
    ['a wrong key', (url) => [`${url}x`, ...ADA], 'key'],
    ['a wrong key to watch', (url) => [`${url}x`, '--watch'], 'key'],
    ['no key', (url) => [url.split('#')[0], ...ADA], 'no key'],
    ['a wrong token', (url) => [url, '--token', 'f'.repeat(32)], 'token'],
    ['a taken seat', (url) => [url, '--name', 'Cy', '--seat', 'wedge'], 'taken by Bo'],
    ["the computer's seat", (url) => [url, '--name', 'Cy', '--seat', 'vader'], 'taken by the computer'],
    ['an unknown seat', (url) => [url, '--name', 'Cy', '--seat', '\u001b[2Jyoda'], 'no seat " [2Jyoda"'],
    ['both sides', (url) => [url, ...ADA, 'tie1'], 'both sides'],
    ['no name', (url) => [url, '--seat', 'luke'], '--name'],
    ['a blank name', (url) => [url, ...ADA, '--name', ' '], 'needs a name'],
    ['no seat', (url) => [url, '--name', 'Ada'], '--seat'],
    ['a seat to watch from', (url) => [url, ...ADA, '--watch'], 'cannot be used with'],
    ['no link', () => ['table', ...ADA], 'http://'],
    ["a file's link", () => ['file:///table#key', ...ADA], 'http://'],
  ])('for %s', async (_name, args, cause) => {
    const { url } = await serving(...TRENCH, ...computers('vader'));
    await seated(url, 'Bo', 'wedge');
    expect(await runWith(['join', ...args(url)])).toEqual(refused(cause));
  });

  it('when nobody listens', async () => {
    const { url, stop } = await againstComputer();
    await stop();
    expect(await runWith(['join', url, ...ADA])).toEqual(refused('No table answers'));
  });
});

describe("at the app's table", () => {
  /** Ann, at the host's screen, has every seat. A program has asked her for Luke's. */
  async function asking() {
    const desk = await table('battle-monopoly', 'Ann', 'Ann');
    await desk.request('invite', {});
    onTestFinished(async () => void (await desk.request('stopHosting', {})));
    const ada = joining(desk.host.hosting!.link!, ...ADA);
    await expect.poll(() => desk.host.hosting!.guests[0]?.asksFor).toEqual(['luke']);
    return { desk, ada, id: desk.host.hosting!.guests[0]!.id };
  }

  it('is refused when the host declines', async () => {
    const { desk, ada, id } = await asking();
    await desk.request('declineGuest', { id });
    expect(await ada.finished).toEqual(refused('did not give you luke'));
  });

  it('plays the seat that the host gives, until it is removed', async () => {
    const { desk, ada, id } = await asking();
    const { seat } = desk.shown.decisions[0]!;
    await desk.request('moveGuest', { id, seats: [seat] });
    expect((await ada.next()).seats).toEqual([seat]);
    ada.say((await ada.next()).decision.options[0].id);
    await expect.poll(() => desk.saved.position.step).toBeGreaterThan(0);
    await desk.request('removeGuest', { id, locksOut: false });
    expect(await ada.finished).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: The host has .*\n$/),
    });
  });
});
