import { afterEach, describe, expect, it, vi } from 'vitest';
import type { Tally } from '@engine/simulation';
import { trenchRun } from '../games/trench-run';
import { runWith } from './testing/streams';

const QUICK = ['--rebels', 'random', '--imperials', 'random', '--players', '4'];
const simulate = (...flags: string[]) => runWith(['simulate', 'trench-run', ...flags]);
const tallyOf = async (...flags: string[]) =>
  JSON.parse((await simulate(...QUICK, '--json', ...flags)).stdout) as Tally;

afterEach(() => vi.restoreAllMocks());

describe('simulate', () => {
  it('prints one line of JSON whose wins sum to the games', async () => {
    const { status, stdout, stderr } = await simulate(...QUICK, '--games', '2', '--json');
    const tally = JSON.parse(stdout) as Tally;
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/^.+\n$/);
    expect(Object.keys(tally)).toEqual(['games', 'wins', 'meanRounds', 'decisions', 'seconds', 'failures']);
    expect(tally.wins.rebels + tally.wins.imperials + tally.wins.draw).toBe(2);
  });

  it('plays game i with seed S + i', async () => {
    const both = await tallyOf('--games', '2', '--seed', '7');
    const [first, second] = [
      await tallyOf('--games', '1', '--seed', '7'),
      await tallyOf('--games', '1', '--seed', '8'),
    ];
    expect(first.decisions).not.toBe(second.decisions);
    expect(both.decisions).toBe(first.decisions + second.decisions);
  });

  it('takes the highest seed', async () => {
    expect(await tallyOf('--games', '1', '--seed', '4294967295')).toMatchObject({ games: 1, failures: 0 });
  });

  it('summarises cadet against cadet unless told otherwise', async () => {
    const { stdout } = await simulate('--games', '1', '--players', '4');
    expect(stdout).toContain('1 game, cadet Rebels against cadet Imperials');
    expect(stdout).toMatch(/wins +1 \(100\.0%\)/);
  });

  it('names the seed of a failed game, plays the rest and exits with 1', async () => {
    vi.spyOn(trenchRun, 'violations').mockReturnValueOnce(['Two ships overlap.']);
    const { status, stdout, stderr } = await simulate(...QUICK, '--games', '2', '--seed', '5', '--json');
    const { wins, failures } = JSON.parse(stdout) as Tally;
    expect({ status, stderr }).toEqual({ status: 1, stderr: 'seed 5 failed: Two ships overlap.\n' });
    expect([wins.rebels + wins.imperials, failures]).toEqual([1, 1]);
  });
});
