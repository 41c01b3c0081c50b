import { LEVELS } from '@shared/play';
import { describe, expect, it } from 'vitest';
import { refusal } from '../testing/dealings';
import { scenario } from '../testing/scenario';
import { moveAmong } from './testing/play';

const CAST = ['luke', 'vader', 'han', 'boba'];

describe.each(LEVELS)('%s on a new round limit', (level) => {
  /** Luke proposes it in round 20 of 50, at a table with this much cash. */
  function vote(cash: number[], rounds: number | null, { people = ['luke'], round = 20, ...settings } = {}) {
    const players = Object.fromEntries(cash.map((amount, seat) => [CAST[seat], { cash: amount }]));
    const game = scenario(players, { round, settings: { roundLimit: 50, ...settings } });
    game.choose('propose-limit', { rounds });
    while (game.decision.kind === 'roundLimit') {
      const { option, payload } = people.includes(game.decision.seat)
        ? { option: 'accept', payload: undefined }
        : moveAmong(people, level, game);
      game.choose(option, payload);
    }
    return game;
  }

  it.each([
    ['the leader ends it now', [3000, 1500], 20, {}, 'Luke is ahead by $1,500'],
    ['the leader takes off one round', [3000, 1500], 49, {}, 'Luke is ahead by $1,500'],
    ['a lead is $1', [1501, 1500, 900], 30, {}, 'Luke is ahead by $1,'],
    ['the leader sets a limit where there was none', [3000, 1500], 69, { roundLimit: null }, 'Luke is ahead'],
    ['the leader shares first place', [3000, 3000, 900], 30, {}, 'Luke is in front on a tie'],
    ['a rich leader asks in the first round', [3000, 1500], 10, { round: 1 }, 'Luke is ahead'],
    ["another person's seat leads", [100, 1500, 3000], 25, { people: ['luke', 'han'] }, 'Han is ahead by $1,500'],
    ["the proposer's side leads", [100, 1500, 3100, 1500], 25, { sideVictory: true }, 'Rebels are ahead by $100 a'],
    ['one move could take the lead, with no reply', [1400, 1500], 20, {}, 'Luke could snatch the win'],
    ['all are level, and it would end at once', [1500, 1500], 1, { round: 1 }, 'Luke could snatch the win'],
  ])('refuses, and says why, when %s', (_, cash, rounds, options, why) => {
    const game = vote(cash, rounds, options);
    expect(game.table.settings.roundLimit).not.toBe(rounds);
    expect(game.decision).toMatchObject({ seat: 'luke', kind: 'refusal', hint: expect.stringContaining(why) });
  });

  it.each([
    ['the leader plays on longer', [3000, 1500], 60, {}],
    ['the leader lifts the limit', [3000, 1500], null, {}],
    ['the leader sets one 50 rounds off', [3000, 1500], 70, { roundLimit: null }],
    ['a player far behind ends it now', [500, 1500, 3000], 20, {}],
    ['a player just behind leaves time to reply', [1400, 1500], 25, {}],
    ['the richest player is on the losing side', [3000, 2900, 100, 2900], 20, { sideVictory: true }],
    ['the length is being settled in the first round', [1700, 1500], 4, { round: 1 }],
  ])('agrees when %s', (_, cash, rounds, options) => {
    expect(vote(cash, rounds, options).table.settings.roundLimit).toBe(rounds);
  });

  it('goes by the real limit if time runs out during the vote, since the time may be moved', () => {
    const game = scenario({ luke: { cash: 3000 }, vader: {} }, { round: 20, settings: { roundLimit: 50 } });
    game.choose('propose-limit', { rounds: 20 }).edit(({ table }) => (table.isTimeUp = true));
    expect(moveAmong(['luke'], level, game).payload).toEqual({ cause: 'leader', favours: 'luke' });
  });

  it('is not worn down, nor fooled by lifting the limit first', () => {
    const game = vote([3000, 1500], null);
    for (const rounds of [69, 50, 21, 21, 20]) {
      const { option, payload } = moveAmong(['luke'], level, game.choose('propose-limit', { rounds }));
      game.choose(option, payload).choose('decline');
    }
    expect(game.table.settings.roundLimit).toBeNull();
  });
});

it.each([
  [null, 'Everyone agreed to play with no round limit. But time is up, so this round is still the last.'],
  [20, 'Everyone agreed to end the game after round 20.'],
])('BR-106: a limit of %j that is agreed after time ran out does not put off the end', (rounds, line) => {
  const game = scenario({ luke: {}, vader: {} }, { round: 20, settings: { roundLimit: 50 } });
  game.choose('propose-limit', { rounds }).callTime(true).choose('accept');
  expect(game.log.at(-1)).toBe(line);
  expect(game.pass().pass().result).toMatchObject({ ending: 'roundLimit' });
});

it('takes no refusal whose cause is untrue, or is words', () => {
  const game = scenario({ luke: { cash: 100 }, vader: {} }).choose('propose-limit', { rounds: 5 });
  for (const payload of [
    { cause: 'leader', favours: 'luke' },
    { cause: 'tooClose', favours: 'luke' },
    { cause: 'leader', favours: 'han' },
  ])
    expect(refusal(game, 'explain-refusal', payload)).toBe('That is not how the game stands.');
  expect(refusal(game, 'explain-refusal', { cause: 'Luke cheats', favours: 'vader' })).toContain('not valid');
});
