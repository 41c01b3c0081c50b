import { NO_GOODS } from '@shared/battle-monopoly/table';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { battleMonopoly } from '../games/battle-monopoly';
import { tempFile } from '../storage/testing/files';
import { runWith, start } from './testing/streams';

const first = ({ decision }) => ({ choose: decision.options[0].id });
const firstUntil = (lastStep) => (message) => (message.step < lastStep ? first(message) : null);

/** Sends what `answer` gives for each message but the result, and closes stdin when it gives nothing. */
async function play(flags, answer) {
  const messages = [];
  const { finished } = start(['play', 'battle-monopoly', ...flags], (line, stdin) => {
    const message = JSON.parse(line);
    messages.push(message);
    if (message.result) return;
    const reply = answer(message);
    if (reply) stdin.write(`${JSON.stringify(reply)}\n`);
    else stdin.end();
  });
  expect(await finished).toMatchObject({ status: 0, stderr: '' });
  return messages;
}

/** Plays until someone with a property may trade, and then sends the lines made for that moment. */
async function atFirstTrade(linesFor) {
  let lines;
  const messages = await play(['--players', '2'], (message) => {
    if (lines) return lines.shift();
    const { view, decision } = message;
    const space = view.deeds.findIndex(({ owner }) => owner === decision.seat);
    if (space < 0 || decision.kind !== 'turn') return first(message);
    const partner = view.players.find(({ id }) => id !== decision.seat).id;
    lines = linesFor({ with: partner, give: { ...NO_GOODS, properties: [space] }, take: { ...NO_GOODS, cash: 7 } });
    return lines.shift();
  });
  return messages;
}

afterEach(() => vi.restoreAllMocks());

describe('play battle-monopoly', () => {
  it('finishes on listed options alone, by round 50', async () => {
    const { view, result, decision } = (await play(['--players', '2'], first)).at(-1);
    expect(view).toMatchObject({ phase: 'over', settings: { roundLimit: 50 } });
    expect(view.round).toBeLessThanOrEqual(50);
    expect([result.seats.length > 0, decision]).toEqual([true, undefined]);
  });

  it('takes a trade as a payload', async () => {
    const messages = await atFirstTrade((payload) => [{ choose: 'propose-trade', payload }, { choose: 'accept' }]);
    const [{ decision }, { view, events }] = messages.slice(-2);
    expect(decision.kind).toBe('trade');
    expect(view.deeds[decision.trade.give.properties[0]].owner).toBe(decision.seat);
    expect(events).toContainEqual(expect.objectContaining({ type: 'paid', from: decision.seat, amount: 7 }));
  });

  it.each([
    ['needs a payload', () => undefined],
    ['not valid', () => 'everything'],
    ['cash cannot be negative', (trade) => ({ ...trade, take: { ...NO_GOODS, cash: -7 } })],
    ['has only', (trade) => ({ ...trade, take: { ...NO_GOODS, cash: 99_999 } })],
    ['does not own', (trade) => ({ ...trade, give: trade.take, take: trade.give })],
    ['Leia is not in the game', (trade) => ({ ...trade, with: 'leia' })],
  ])('answers a bad trade with "%s", and keeps the decision open', async (cause, spoil) => {
    const messages = await atFirstTrade((trade) =>
      [spoil(trade), trade].map((payload) => ({ choose: 'propose-trade', payload })),
    );
    const [before, refusal, after] = messages.slice(-3);
    expect(refusal).toEqual({ error: expect.stringContaining(cause) });
    expect(after).toMatchObject({ step: before.step + 1, decision: { kind: 'trade' } });
  });

  it('resumes with --db as an unbroken game would go on, though Trench Run was played since', async () => {
    const db = tempFile();
    const unbroken = await play(['--seed', '3'], firstUntil(90));
    await play(['--seed', '3', '--db', db], firstUntil(40));
    expect(JSON.parse((await runWith(['play', 'trench-run', '--db', db])).stdout).step).toBe(0);
    expect(await play(['--seed', '99', '--db', db], firstUntil(90))).toEqual(unbroken.slice(40));
  });
});

describe('simulate battle-monopoly', () => {
  const SIMULATE = ['simulate', 'battle-monopoly', '--games', '1', '--rebels', 'random', '--imperials', 'random'];

  it('plays four players unless told otherwise', async () => {
    const starting = vi.spyOn(battleMonopoly, 'start');
    const { status, stdout } = await runWith([...SIMULATE, '--json']);
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { games: 1, failures: 0 }]);
    expect(starting.mock.calls[0][0].characters).toEqual(['luke', 'vader', 'han', 'boba']);
  });

  it.each(['1', '9'])('refuses %s players, as play does', async (players) => {
    const refused = { status: 1, stdout: '', stderr: 'error: Battle Monopoly takes 2 to 8 players.\n' };
    expect(await runWith([...SIMULATE, '--players', players])).toEqual(refused);
    expect(await runWith(['play', 'battle-monopoly', '--players', players])).toEqual(refused);
  });
});
