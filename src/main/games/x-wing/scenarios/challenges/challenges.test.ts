// After changing a challenge, run this with RECORD_GOLD=1 to have Ace find new gold wins.
import fs from 'node:fs';
import { Match } from '@engine/match';
import { DIFFICULTIES } from '@shared/x-wing/mission';
import type { Choice } from '@shared/play';
import type { Scenario } from '@shared/x-wing/scenario';
import { describe, expect, it } from 'vitest';
import { PLAYERS, THOUGHTLESS, tryChallenge } from '../../testing/challenge-players';
import { scenarioGame } from '../file';
import { challengeSetups } from '.';

const SETUPS = challengeSetups();
const GOLD_WINS = new URL('../../testing/gold-wins.jsonl', import.meta.url);

/** Both sides' choices, so that no bot is needed to play it again. */
type Win = { id: string; seed: number; choices: Omit<Choice, 'decision'>[] };

function findGold(id: string, scenario: Scenario): Win {
  for (let seed = 1; seed <= 200; seed++) {
    const { won, choices } = tryChallenge(scenario, seed, PLAYERS.ace!);
    if (won?.grade === 'gold') return { id, seed, choices: choices.map(({ decision: _id, ...choice }) => choice) };
  }
  throw new Error(`Ace won no gold in ${id}.`);
}

if (process.env.RECORD_GOLD)
  fs.writeFileSync(GOLD_WINS, SETUPS.map(({ id, scenario }) => `${JSON.stringify(findGold(id, scenario))}\n`).join(''));

const WINS = fs
  .readFileSync(GOLD_WINS, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Win);

it('run from easy to very hard, with every objective and both sides', () => {
  const scenarios = SETUPS.map(({ scenario }) => scenario);
  const steps = scenarios.map(({ challenge }) => DIFFICULTIES.indexOf(challenge!.difficulty));
  expect(steps).toEqual([0, 0, 1, 2, 2, 3]);
  const types = scenarios.flatMap(({ objectives }) => objectives.map(({ type }) => type));
  expect(new Set(types)).toEqual(new Set(['destroy', 'survive', 'protect', 'leave', 'port']));
  expect(new Set(scenarios.map(({ challenge }) => challenge!.side)).size).toBe(2);
});

describe.each(SETUPS)('$id', ({ id, scenario }) => {
  it('has a gold that real play has won', () => {
    const { seed, choices } = WINS.find((win) => win.id === id)!;
    const match = new Match({ game: scenarioGame, setup: { scenario }, seed });
    for (const choice of choices)
      match.choose({ ...choice, decision: match.waiting.find(({ seat }) => seat === choice.seat)?.id });
    expect(match.game.challenges?.winIn(match.position.state)?.grade).toBe('gold');
  });

  it('is lost by every thoughtless player', () => {
    const wins = Object.values(THOUGHTLESS).map((player, seed) => tryChallenge(scenario, seed, player).won);
    expect(wins.filter(Boolean)).toEqual([]);
  });
});
