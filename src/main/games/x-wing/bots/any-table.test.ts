// Whole games on tables that no level was written for.
import { briefingFor } from '@engine/bot-seats';
import { Match, type Origin } from '@engine/match';
import { playOut, recordGame } from '@engine/simulation';
import type { Level } from '@shared/play';
import { isRunAtPort } from '@shared/x-wing/mission';
import type { View } from '@shared/x-wing/view';
import { expect, it } from 'vitest';
import { dogfight, scenarioGame, trenchRun } from '..';
import { randomHouseRules, randomScenario } from './testing/random-scenario';

const botMemory = {};
const LEVELS: Level[] = ['cadet', 'veteran', 'ace'];
const levelsFor = (seed: number) => ({ rebels: LEVELS[seed % 3]!, imperials: LEVELS[(seed + 1) % 3]! });

/** Plays a game out, and checks what ace would advise at each decision. Gives the kinds of decision. */
function playAdvised(origin: Origin): Set<string> {
  const kinds = new Set<string>();
  const check = (match: Match) => {
    const [decision] = match.waiting;
    if (!decision || match.result) return;
    const view = match.viewFor(decision.seat) as View;
    const briefing = { ...briefingFor(match, decision), memory: botMemory };
    const { option, reason, details = [] } = match.game.bots.ace.advise(briefing);
    expect([...decision.options, ...decision.forms].map(({ id }) => id)).toContain(option);
    for (const line of [reason, ...details]) {
      expect(line).toMatch(/^[A-Z](?!.*(undefined|NaN|null)).{15,}\.$/);
      if (!isRunAtPort(view)) expect(line).not.toMatch(/\b(port|wave|the run|pursuers?|Stay on Target)\b/);
      if (!view.map.trench) expect(line).not.toMatch(/trench|zone|lane|eject/i);
      if (view.asteroids.length === 0 && view.mission.game !== 'dogfight') expect(line).not.toMatch(/asteroid/);
    }
    kinds.add(decision.kind);
  };
  const match = new Match(origin);
  check(match);
  playOut(match, levelsFor(origin.seed), check);
  return kinds;
}

it.each([2, 3, 5, 6, 8, 9, 28])('finishes random scenario %i, with advice that fits its table', (seed) => {
  const setup = { scenario: randomScenario(seed) };
  expect(playAdvised({ game: scenarioGame, setup, seed, botMemory })).toContain('plan');
});

it('finishes a dogfight with no round limit, with advice from the first decision', () => {
  const kinds = playAdvised({ game: dogfight, setup: dogfight.defaultSetup(2, { points: 50 }), seed: 2, botMemory });
  expect([...kinds]).toEqual(expect.arrayContaining(['initiative', 'asteroid', 'edge', 'deploy', 'plan', 'attack']));
});

it.each([3])('finishes a Trench Run under random house rules %i', (seed) => {
  const origin = { game: trenchRun, setup: randomHouseRules(seed), seed, botMemory };
  expect(recordGame(origin, levelsFor(seed))).toHaveProperty('winner');
});
