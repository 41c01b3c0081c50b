import { describe, expect, it } from 'vitest';
import { refused, runWith } from './testing/streams';

const SIMULATE = ['simulate', 'trench-run', '--games', '1'];

describe('bad input gets one line on stderr, nothing on stdout and status 1', () => {
  it.each([
    [[], 'simulate, play, serve, join, campaigns, export, import'],
    [['simulat'], 'unknown command'],
    [['--loud'], 'unknown option'],
    [['play'], 'Name a game'],
    [['play', 'chess'], 'no game "chess"'],
    [['play', 'two\nlines'], 'no game "two lines"'],
    [['play', 'trench-run', 'extra'], 'too many arguments'],
    [['play', 'trench-run', '--sed', '1'], 'unknown option'],
    [['play', 'trench-run', '--seed'], 'argument missing'],
    [['play', 'trench-run', '--players', '9'], '4 to 8 players'],
    [['simulate', 'chess', '--games', '1'], 'no game "chess"'],
    ...['0', '-1', '1.5', '1e3', 'many', ''].map((games) => [['simulate', 'trench-run', '--games', games], 'whole']),
    ...['-1', '0x10', '4294967296'].map((seed) => [[...SIMULATE, '--seed', seed], 'whole number']),
    [['simulate', 'trench-run', '--games', '2', '--seed', '4294967295'], "last game's seed"],
    [[...SIMULATE, '--rebels', 'jedi'], 'random, cadet'],
    [[...SIMULATE, '--imperials', 'sith'], 'random, cadet'],
    [[...SIMULATE, '--players', '3'], '4 to 8 players'],
    [[...SIMULATE, '--players', '4.5'], 'whole number'],
  ] as [string[], string][])('%j', async (args, cause) => {
    expect(await runWith(args)).toEqual(refused(cause));
  });
});

it.each([
  [['--help'], 'simulate'],
  [['play', '--help'], '--db'],
])('%j prints help and succeeds', async (args, mention) => {
  expect(await runWith(args)).toEqual({ status: 0, stdout: expect.stringContaining(mention), stderr: '' });
});
