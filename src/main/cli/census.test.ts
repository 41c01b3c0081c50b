import { describe, expect, it } from 'vitest';
import { runWith } from './testing/streams';

const simulate = (...flags: string[]) => runWith(['simulate', 'battle-monopoly', '--players', '2', ...flags]);
const tallyOf = async (...flags: string[]) => JSON.parse((await simulate('--json', ...flags)).stdout);

describe('--set', () => {
  it('changes settings, any number of them', async () => {
    expect(await tallyOf('--games', '2', '--set', 'lotsOnly=true', '--set', 'roundLimit=3')).toMatchObject({
      meanRounds: 3,
    });
    const { stdout } = await runWith(['play', 'trench-run', '--set', 'hardTurrets=true']);
    expect(JSON.parse(stdout).view.hardTurrets).toBe(true);
  });

  it('takes a list', async () => {
    const { stdout } = await runWith(['play', 'trench-run', '--set', 'rebels=luke,wedge,garven']);
    const pilots = JSON.parse(stdout).view.ships.map(({ pilot }) => pilot);
    expect(pilots).toContain('garvendreis');
    expect(pilots).not.toContain('hansolo');
  });

  it.each([
    ['rebels=luke,leia', 'rebels.1'],
    ['rebels=luke,luke', 'different squad'],
    ['rebels=luke,', 'a list such as'],
    ['weather=stormy', 'weather'],
  ])("leaves the Trench Run's %s to be refused in one line", async (setting, cause) => {
    const { status, stdout, stderr } = await runWith(['simulate', 'trench-run', '--games', '1', '--set', setting]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(new RegExp(`^.*${cause}.*\n$`));
  });

  it.each([
    ['lotsOnly=yes', 'lotsOnly'],
    ['roundLimit=0', 'roundLimit'],
    ['lotsOnly=3', 'lotsOnly'],
    ['auctions=true', 'auctions'],
    ['bounty=-5', 'whole number'],
    ['bounty', 'whole number'],
    ['__proto__=1', 'whole number'],
  ])('refuses %s in one line, and plays nothing', async (setting, cause) => {
    const { status, stdout, stderr } = await simulate('--games', '3', '--set', setting);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(new RegExp(`^.*${cause}.*\n$`));
  });
});

describe('--census', () => {
  it('counts the games by ending, with their lengths', async () => {
    const short = await tallyOf('--games', '3', '--census', '--set', 'roundLimit=2');
    expect(short.census.endings).toEqual({ roundLimit: { games: 3, rounds: [2, 2, 2, 2, 2] } });
    const { census, meanRounds } = await tallyOf(
      '--games',
      '3',
      '--census',
      '--set',
      'roundLimit=null',
      '--set',
      'bounty=9000',
    );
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
    const flags = ['--games', '1', '--players', '4', '--census', '--json'];
    const { census, endings } = JSON.parse((await runWith(['simulate', 'trench-run', ...flags])).stdout);
    expect(census).toMatchObject({ endings, features: 25 + 39 + 14 });
    // Han flies only with three Rebel seats.
    expect(census.unseen).toContain('hansolo');
    expect(census.unseen).not.toContain('protontorpedoes');
  });
});
