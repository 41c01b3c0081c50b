import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Decision, GameEvent, Result } from '@shared/play';
import type { View } from '@shared/x-wing/view';
import { trenchRun } from '../games/x-wing';
import { SavedGames } from '../storage/saved-games';
import { runSql, tempFile } from '../storage/testing/files';
import { runWith, start } from './testing/streams';

interface Message {
  step: number;
  events: GameEvent[];
  view: View;
  decision?: Decision;
  result?: Result;
  error?: string;
}

const PLAY = ['play', 'trench-run', '--players', '4'];
const CENTRE = '{"choose":"centre"}';

function messagesIn({ status, stdout, stderr }: { status: number; stdout: string; stderr: string }): Message[] {
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as Message);
}

const play = async (input: string, ...flags: string[]) => messagesIn(await runWith([...PLAY, ...flags], input));

/** Answers with the first option. It closes stdin at `lastStep`, and otherwise leaves it open. */
async function playFirstOptions(flags: string[], lastStep = Infinity) {
  const { finished } = start([...PLAY, ...flags], (line, stdin) => {
    const { step, decision } = JSON.parse(line) as Message;
    if (step >= lastStep) stdin.end();
    else if (decision) stdin.write(`${JSON.stringify({ choose: decision.options[0]!.id })}\n`);
  });
  return messagesIn(await finished);
}

afterEach(() => vi.restoreAllMocks());

describe('play', () => {
  it('offers the whole first decision, and ends quietly when stdin closes', async () => {
    expect(await play('', '--json')).toMatchObject([
      { step: 0, view: { side: 'rebels' }, decision: { kind: 'deploy', forms: [{ id: 'place' }], barred: [] } },
    ]);
  });

  it('finishes a game on listed options alone, and exits though stdin stays open', async () => {
    const messages = await playFirstOptions(['--seed', '3']);
    const last = messages.pop()!;
    expect(last).toMatchObject({ step: messages.length, view: { side: null }, result: { winner: 'imperials' } });
    expect(last.decision).toBeUndefined();
    for (const [step, { view, decision, ...message }] of messages.entries()) {
      expect(message.step).toBe(step);
      expect(view.side).toBe(view.seats.find(({ id }) => id === decision!.seat)!.side);
    }
    const rounds = [...messages, last].flatMap(({ events }) => events).filter(({ type }) => type === 'roundBegan');
    expect(new Set(rounds.map(({ text }) => text)).size).toBe(rounds.length);
  });

  it.each([
    ['{"choose":', 'not JSON'],
    ['null', 'not valid'],
    ['["centre"]', 'not valid'],
    ['{"choose":3}', 'choose'],
    ['{"choose":"centre","paylod":1}', 'paylod'],
    ['{"choose":"sideways"}', 'not one of the options'],
    ['{"choose":"centre","payload":{}}', 'takes no payload'],
    ['{"choose":"place"}', 'needs a payload'],
    ['{"choose":"place","payload":{"placements":[]}}', 'placement'],
  ])('answers %s with an error and keeps the decision open', async (line, cause) => {
    const [, refusal, next] = await play(`${line}\n${CENTRE}\n`);
    expect(refusal).toEqual({ error: expect.stringContaining(cause) });
    expect(next).toEqual((await play(CENTRE))[1]);
  });

  it('survives a rule that throws', async () => {
    vi.spyOn(trenchRun, 'choose').mockImplementationOnce(() => {
      throw new Error('A rule broke.');
    });
    expect(await play(`${CENTRE}\n${CENTRE}\n`)).toMatchObject([{ step: 0 }, { error: 'A rule broke.' }, { step: 1 }]);
  });

  it('takes a payload', async () => {
    const pose = { x: 60, y: 200, heading: 45 };
    const [, next] = await play(JSON.stringify({ choose: 'place', payload: { placements: [{ ship: 'luke', pose }] } }));
    expect(next!.events).toMatchObject([{ type: 'deployed', ship: 'luke', pose }]);
  });

  it('tolerates a byte order mark, CRLF and blank lines', async () => {
    const messages = await play(`\uFEFF${CENTRE}\r\n\r\n  \n${CENTRE}\r\n`);
    expect(messages.map(({ step }) => step)).toEqual([0, 1, 2]);
  });

  const failingOutput = (code: string) => {
    const { stdin, finished } = start(PLAY, (line) =>
      line.startsWith('{"step":1,') ? Object.assign(new Error(code), { code }) : undefined,
    );
    stdin.write(`${CENTRE}\n`);
    return finished;
  };

  it('ends quietly when its reader goes away', async () => {
    expect(await failingOutput('EPIPE')).toMatchObject({ status: 0, stderr: '' });
  });

  it('reports any other failure to write', async () => {
    expect(await failingOutput('ENOSPC')).toMatchObject({ status: 1, stderr: 'error: ENOSPC\n' });
  });
});

describe('play --db', () => {
  let folder: string;
  let file: string;
  beforeEach(() => {
    file = tempFile();
    folder = path.dirname(file);
  });

  it('resumes where it stopped, whatever the seed, and goes on as an unbroken game would', async () => {
    const unbroken = await playFirstOptions(['--seed', '3'], 120);
    await playFirstOptions(['--seed', '3', '--db', file], 40);
    expect(await playFirstOptions(['--seed', '99', '--db', file], 120)).toEqual(unbroken.slice(40));
  });

  it('is backed up, and resumes at its last step after damage to that step', async () => {
    const unbroken = await playFirstOptions(['--seed', '3', '--db', file], 40);
    runSql(file, "UPDATE steps SET state = x'00' WHERE step = 40");
    const { status, stdout, stderr } = await runWith([...PLAY, '--db', file]);
    expect([status, JSON.parse(stdout), stderr]).toEqual([0, unbroken.at(-1), expect.stringContaining('was damaged')]);
  });

  it('starts afresh once the saved game is over', async () => {
    expect((await playFirstOptions(['--db', file])).at(-1)).toHaveProperty('result');
    expect(await play('', '--db', file)).toMatchObject([{ step: 0 }]);
  });

  it('seats a person everywhere, so that the app can take the game up', async () => {
    await play(CENTRE, '--db', file);
    const saves = new SavedGames(file);
    const { match, holders } = saves.open(saves.latestUnfinished()!.id);
    saves.close();
    expect(match.position.step).toBe(1);
    expect(Object.entries(holders)).toEqual(match.seats.map(({ id, label }) => [id, { type: 'person', name: label }]));
  });

  it('refuses a file that it cannot use, and leaves it alone', async () => {
    const notes = 'These are notes, and certainly not a database.';
    fs.writeFileSync(file, notes);
    for (const db of [file, folder, path.join(folder, 'missing', 'games.db'), '']) {
      const stderr = expect.stringMatching(/^.+cannot be opened.+\n$/);
      expect(await runWith([...PLAY, '--db', db])).toEqual({ status: 1, stdout: '', stderr });
    }
    expect(fs.readFileSync(file, 'utf8')).toBe(notes);
  });

  it('creates no file when other input is bad', async () => {
    await runWith(['play', 'chess', '--db', file]);
    expect(fs.readdirSync(folder)).toEqual([]);
  });
});
