// What holds for every level but `random`. Each level's own prices are tested beside it.
import { LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { propose } from '../testing/dealings';
import { scenario } from '../testing/scenario';
import { STRONG_LEVELS } from './testing/advice';
import { lots, offersRefused } from './testing/haggling';
import { playingAs } from './testing/play';

describe.each(['cadet', ...STRONG_LEVELS] as const)('%s as a trader', (level) => {
  const { pickIn } = playingAs(level);

  it.each([
    ['twice the price for its region', {}, { owns: LOTS.yavin }, { cash: 1120 }, lots(...LOTS.yavin)],
    ['a trinket at a high price', { items: ['RA-41'] }, {}, { cards: ['RA-41'] }, { cash: 50 }],
    ['small change for its Shuttle', {}, { items: ['RA-32'] }, { cash: 60 }, { cards: ['RA-32'] }],
  ])('refuses %s', (_, luke, vader, give, take) => {
    expect(pickIn(propose(scenario({ luke, vader }), 'vader', give, take))).toBe('decline');
  });

  it.each([
    [[], []],
    [[16, 18], []],
    [[], [16, 18]],
    [[16], [18]],
  ])('never buys a lot for what it would sell it for (beside %j and %j)', (lukes, vaders) => {
    const accepts = (isBuying: boolean, cash: number) => {
      const game = scenario({
        luke: { cash: 9000, owns: isBuying ? [...lukes, 19] : lukes },
        vader: { cash: 9000, owns: isBuying ? vaders : [...vaders, 19] },
      });
      const [give, take] = isBuying ? [lots(19), { cash }] : [{ cash }, lots(19)];
      return pickIn(propose(game, 'vader', give, take)) === 'accept';
    };
    const prices = Array.from({ length: 39 }, (_, step) => 100 * step);
    const bid = prices.findLast((cash) => accepts(true, cash))!;
    expect(prices.find((cash) => accepts(false, cash))).toBeGreaterThan(bid);
  });

  it('tries three times, some rounds apart, with more each time', () => {
    const offers = offersRefused(level);
    expect(offers.map(({ round }) => round)).toEqual([1, 5, 9]);
    expect(offers[1].cash).toBeGreaterThan(offers[0].cash);
    expect(offers[2].cash).toBeGreaterThan(offers[1].cash);
  });
});
