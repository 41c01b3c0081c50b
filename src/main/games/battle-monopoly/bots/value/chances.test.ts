import { botChoice } from '@engine/bot-seats';
import { sum } from '@engine/statistics';
import { LOTS } from '@shared/battle-monopoly/board';
import { expect, it } from 'vitest';
import { battleMonopoly as game } from '../..';
import { STARTS, newGame } from '../../testing/drivers';
import { fleet, lukeWith, scenario, type Scenario } from '../../testing/scenario';

const chancesIn = ({ state }: Scenario) => game.model.chances(state, {});

it('shares one win among the players at every step, or among the sides, and ends on the result', () => {
  for (let seed = 1; seed <= 7; seed++) {
    const match = newGame(seed, STARTS[seed % 3], 4);
    const { sideVictory } = match.viewFor(null).settings;
    for (; !match.result; match.choose(botChoice(match, match.waiting[0], 'cadet'))) {
      const chances = game.model.chances(match.position.state, {});
      const contenders = new Map(match.seats.map(({ id, side }) => [sideVictory ? side : id, chances[id]]));
      expect(sum([...contenders.values()])).toBeCloseTo(1);
    }
    const winners = Object.entries(game.model.chances(match.position.state, {})).filter(([, chance]) => chance > 0);
    expect(winners).toEqual(match.result.seats.map((seat) => [seat, 1]));
  }
});

it('gives a bankrupt player no chance alone, and his side’s chance when sides win together', () => {
  const table = (sideVictory: boolean) =>
    chancesIn(scenario({ luke: {}, vader: {}, han: { cash: 0, isBankrupt: true } }, { settings: { sideVictory } }));
  expect(table(false).han).toBe(0);
  expect(table(true).han).toBe(table(true).luke);
  expect(table(true).han).toBeGreaterThan(0);
});

it('trusts a lead more as the limit nears', () => {
  const inRound = (round: number) => chancesIn(lukeWith({ cash: 2300 }, { round, settings: { roundLimit: 50 } })).luke;
  expect(inRound(1)).toBeLessThan(0.7);
  expect(inRound(45)).toBeGreaterThan(inRound(1));
  expect(inRound(50)).toBeGreaterThan(0.97);
});

it('prefers a fleet to its price in cash while there is time to use it', () => {
  const rivals = (roundLimit: number | null) =>
    chancesIn(
      scenario(
        { luke: { cash: 300, owns: fleet(LOTS.hoth, [4, 4, 4]) }, vader: { cash: 1500, owns: [31, 39] } },
        { settings: { roundLimit } },
      ),
    );
  expect(rivals(null).luke).toBeGreaterThan(0.7);
  expect(rivals(1).luke).toBeLessThan(0.2);
});

it('counts a debt before it is paid', () => {
  const game = scenario({ luke: { cash: 100 }, vader: { cash: 100, owns: fleet(LOTS.endor, [3, 3, 3]) } }).landOn(31);
  expect(game.decision.kind).toBe('debt');
  expect(chancesIn(game).luke).toBeLessThan(0.01);
});
