import { botChoice } from '@engine/bot-seats';
import { Match } from '@engine/match';
import { sum } from '@engine/statistics';
import { PROPERTIES, STARSHIPS } from '@shared/battle-monopoly/board';
import { defaultSetup } from '@shared/battle-monopoly/setup';
import { describe, expect, it } from 'vitest';
import { battleMonopoly } from '..';
import { landingsARound } from '../odds/landings';
import { netRent } from '../odds/rents';
import { deal } from '../testing/dealings';
import { scenario } from '../testing/scenario';

const gains = (game, ...terms: Parameters<typeof deal>) => game.ask({ type: 'trade', proposal: deal(...terms) }).gains;

describe("a trade's gains", () => {
  it('count the rent collected and the rent no longer paid, and what a whole region could earn', () => {
    const [luke, vader] = gains(
      scenario({ luke: { owns: [1] }, vader: { owns: [3] } }),
      'vader',
      {},
      { properties: [3] },
    );
    const [onSwamp, onHut] = [landingsARound('imperials', 1), landingsARound('imperials', 3)];
    // The bare rents of $2 and $4 double. Vader pays double on Dagobah, and Luke nothing.
    expect(luke.rent).toBeCloseTo(2 * (2 * onSwamp + 8 * onHut));
    expect(vader.rent).toBeCloseTo(-luke.rent);
    expect(luke.sets).toEqual([
      {
        name: 'Dagobah',
        size: 2,
        before: 1,
        after: 2,
        builtUp: { fighters: 3, rent: 2 * (90 * onSwamp + 180 * onHut) },
      },
    ]);
    expect(vader.sets).toEqual([{ name: 'Dagobah', size: 2, before: 1, after: 0 }]);
  });

  it('name starships and utilities as sets too', () => {
    const game = scenario({ luke: { owns: [...STARSHIPS.slice(1), 12, 28] }, vader: { owns: [5] } });
    const proposal = deal('vader', { properties: [12] }, { properties: [5] });
    expect(game.ask({ type: 'trade', proposal }).consequences.slice(0, 2)).toEqual([
      'Luke completes the starships.',
      'Luke breaks up the utilities.',
    ]);
  });

  it('are what the trade then does, with mercs that spread out and a Protocol Droid that changes hands', () => {
    const game = scenario({
      luke: { owns: { 16: { fighters: 4, areMercs: true }, 18: {} }, items: ['RA-30'] },
      vader: { owns: [19, 11] },
      han: { owns: [21] },
    });
    const terms = ['vader', { cards: ['RA-30'] }, { properties: [19] }] as const;
    const rents = () => [netRent(game.table, 'luke'), netRent(game.table, 'vader')];
    const [foretold, before] = [gains(game, ...terms), rents()];
    game.choose('propose-trade', deal(...terms)).choose('accept');
    expect(foretold.map(({ rent }) => rent)).toEqual(rents().map((rent, party) => rent - before[party]));
  });
});

it('the landings behind them are within a tenth of those in the turns of real games', () => {
  let [landed, expected] = [0, 0];
  for (let seed = 1; seed <= 3; seed++) {
    const match = new Match({ game: battleMonopoly, setup: defaultSetup(), seed });
    while (!match.result) {
      for (const event of match.choose(botChoice(match, match.waiting[0], 'cadet')).events) {
        if (event.type === 'moved' && event.cause !== 'sent' && PROPERTIES.includes(event.to)) landed++;
        if (event.type === 'turnBegan') expected += sum(PROPERTIES.map((space) => landingsARound(event.side, space)));
      }
    }
  }
  expect(Math.abs(landed / expected - 1)).toBeLessThan(0.1);
});
