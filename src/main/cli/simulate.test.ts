import { afterEach, describe, expect, it, vi } from 'vitest';
import { Match } from '@engine/match';
import type { Tally } from '@engine/simulation';
import { wilson } from '@engine/statistics';
import { trenchRun } from '../games/x-wing';
import { refused, runWith } from './testing/streams';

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
    expect(Object.keys(tally)).toEqual([
      'games',
      'wins',
      'meanRounds',
      'decisions',
      'seconds',
      'failures',
      'unfinished',
      'rates',
      'rounds',
      'endings',
    ]);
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
    expect(stdout).toMatch(/wins +1 \(100\.0%\) +95% interval 20\.7% to 100\.0%/);
    expect(stdout).toMatch(/^Length: (\d+)( \/ \1){4} rounds.*\nEnded by \w+: 1, in \1 /m);
  });

  it('reports rates, lengths and endings without being asked', async () => {
    const flags = ['--games', '3', '--set', 'roundLimit=2', '--json'];
    const { wins, rates, rounds, endings } = JSON.parse(
      (await runWith(['simulate', 'battle-monopoly', ...flags])).stdout,
    );
    expect(rates).toEqual({
      rebels: wilson(wins.rebels, 3),
      imperials: wilson(wins.imperials, 3),
      draw: wilson(wins.draw, 3),
    });
    expect(rounds).toEqual([2, 2, 2, 2, 2]);
    expect(endings).toEqual({ roundLimit: { games: 3, rounds } });
  });

  it('has no lengths to report when every game fails', async () => {
    vi.spyOn(trenchRun, 'violations').mockReturnValue(['Two ships overlap.']);
    expect(await tallyOf('--games', '2')).toMatchObject({ failures: 2, meanRounds: 0, rounds: [], endings: {} });
    expect((await simulate('--games', '2')).stdout).not.toMatch(/NaN|Length/);
  });

  it('plays 20 games unless told otherwise', async () => {
    const { stdout } = await runWith(['simulate', 'battle-monopoly', '--set', 'roundLimit=1', '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ games: 20, failures: 0, unfinished: 0 });
  });

  /** The first game's opening choice counts as its 100,000th. */
  function skipAhead() {
    vi.spyOn(Match.prototype, 'choose').mockImplementationOnce(function (this: Match, choice) {
      this.position = { ...this.position, step: 99_999 };
      return this.choose(choice);
    });
  }

  it('counts a game without end as unfinished, which is no failure', async () => {
    const args = ['simulate', 'battle-monopoly', '--games', '2', '--set', 'roundLimit=3'];
    skipAhead();
    const { status, stdout, stderr } = await runWith([...args, '--json']);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^seed 1 is unfinished: Nobody had won after .*\n$/)]);
    expect(JSON.parse(stdout)).toMatchObject({ games: 2, failures: 0, unfinished: 1, meanRounds: 3 });
    skipAhead();
    expect((await runWith(args)).stdout).toMatch(/Unfinished +1 \(50.0%\)\nFailures +0 /);
  });

  it('counts a round without end as a stall', async () => {
    vi.spyOn(Match.prototype, 'choose').mockImplementation(function (this: Match) {
      return (this.position = { ...this.position, step: this.position.step + 10 });
    });
    const { status, stdout, stderr } = await simulate(...QUICK, '--games', '1', '--json');
    expect([status, stderr]).toEqual([1, 'seed 1 failed: The game stalled.\n']);
    expect(JSON.parse(stdout)).toMatchObject({ failures: 1, unfinished: 0 });
  });

  it.each(['0', '257', 'all'])('refuses %s workers', async (workers) => {
    expect(await simulate('--games', '1', '--workers', workers)).toEqual(refused('from 1 to 256'));
  });

  it('names the seed of a failed game, plays the rest and exits with 1', async () => {
    vi.spyOn(trenchRun, 'violations').mockReturnValueOnce(['Two ships overlap.']);
    const { status, stdout, stderr } = await simulate(...QUICK, '--games', '2', '--seed', '5', '--json');
    const { wins, failures } = JSON.parse(stdout) as Tally;
    expect({ status, stderr }).toEqual({ status: 1, stderr: 'seed 5 failed: Two ships overlap.\n' });
    expect([wins.rebels + wins.imperials, failures]).toEqual([1, 1]);
  });
});

describe('--census', () => {
  const simulate = (...flags: string[]) => runWith(['simulate', 'battle-monopoly', '--players', '2', ...flags]);
  const tallyOf = async (...flags: string[]) => JSON.parse((await simulate('--json', ...flags)).stdout);

  it('counts the games by ending, with their lengths', async () => {
    const short = await tallyOf('--games', '3', '--census', '--set', 'roundLimit=2');
    expect(short.census.endings).toEqual({ roundLimit: { games: 3, rounds: [2, 2, 2, 2, 2] } });
    const endless = ['--set', 'roundLimit=null', '--set', 'bounty=9000'];
    const { census, meanRounds } = await tallyOf('--games', '3', '--census', ...endless);
    const [least, , median, , most] = census.endings.bankruptcy.rounds;
    expect([census.endings.bankruptcy.games, least + median + most]).toEqual([3, meanRounds * 3]);
  });

  it('names the cards and abilities that never came up', async () => {
    const { census } = await tallyOf('--games', '4', '--census');
    expect(census.features).toBe(122 + 29);
    expect(census.unseen).toContain('artoo:sabotage');
    expect(census.unseen).not.toContain('vader:arrest');
    expect((await simulate('--games', '1', '--census')).stdout).toMatch(/Cards and abilities seen: \d+ of 151, not /);
  });

  it('covers the Trench Run', async () => {
    const flags = ['--games', '4', '--players', '4', '--census', '--json'];
    const { census, endings } = JSON.parse((await runWith(['simulate', 'trench-run', ...flags])).stdout);
    expect(census).toMatchObject({ endings, features: 25 + 39 + 14 });
    // Han flies only with three Rebel seats.
    expect(census.unseen).toContain('hansolo');
    expect(census.unseen).not.toContain('protontorpedoes');
  });
});
