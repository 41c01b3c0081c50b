// What holds for every level but `random`. Each level's own prices are tested beside it.
import { LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { propose } from '../testing/dealings';
import { MORTGAGED, fleet, scenario } from '../testing/scenario';
import { lots, offersRefused } from './testing/haggling';
import { STRONG_LEVELS, playingAs } from './testing/play';

describe.each(['cadet', ...STRONG_LEVELS] as const)('%s as a trader', (level) => {
  const { pickIn, play } = playingAs(level);

  it.each([
    ['twice the price for its region', {}, { owns: LOTS.yavin }, { cash: 1120 }, lots(...LOTS.yavin)],
    ['a trinket at a high price', { items: ['RA-41'] }, {}, { cards: ['RA-41'] }, { cash: 50 }],
    ['small change for its Shuttle', {}, { items: ['RA-32'] }, { cash: 60 }, { cards: ['RA-32'] }],
  ])('refuses %s', (_, luke, vader, give, take) => {
    expect(pickIn(propose(scenario({ luke, vader }), 'vader', give, take))).toBe('decline');
  });

  describe.each(['vader', 'han'])('as %s, short of cash', (bot) => {
    const answer = (luke, own, give, cash, options = {}) =>
      pickIn(propose(scenario({ luke, [bot]: { cash: 100, ...own }, boba: {} }, options), bot, give, { cash }));

    it.each([
      ['two utilities for $1', { owns: [12, 28] }, {}, lots(12, 28), 1],
      ['two utilities for its last dollar', { owns: [12, 28] }, { cash: 1 }, lots(12, 28), 1],
      ['a lot for less than its mortgage', { owns: [39] }, {}, lots(39), 100],
      ['a lot for $1 from a seller with a fleet', { owns: { 1: {}, ...fleet(LOTS.hoth, [4, 4, 4]) } }, {}, lots(1), 1],
      ['a starship for $1', { owns: [25] }, {}, lots(25), 1],
      ['a mortgaged lot as a gift', { owns: { 31: MORTGAGED } }, {}, lots(31), 0],
      ['a Protocol Droid for $10', { items: ['RA-30'] }, {}, { cards: ['RA-30'] }, 10],
      ['an Armor Vest for $1', { items: ['RA-41'] }, {}, { cards: ['RA-41'] }, 1],
      ['a Bowcaster for less than it sells for', { items: ['RA-40'] }, {}, { cards: ['RA-40'] }, 80],
    ])('accepts %s', (_, luke, own, give, cash) => {
      expect(answer(luke, own, give, cash)).toBe('accept');
    });

    it('accepts two utilities for $1 in the last round too', () => {
      expect(answer({ owns: [12, 28] }, {}, lots(12, 28), 1, { settings: { roundLimit: 1 } })).toBe('accept');
    });

    it('accepts the lot that completes its region, at the printed price', () => {
      expect(answer({ owns: [6] }, { owns: [8, 9] }, lots(6), 100)).toBe('accept');
    });

    it.each([
      ['mortgaged junk', { owns: { 31: MORTGAGED } }, lots(31), 85],
      ['a trinket', { items: ['RA-41'] }, { cards: ['RA-41'] }, 40],
      ['a lot with a bill above its price', { owns: { 1: { bills: [{ bill: 1, amount: 120 }] } } }, lots(1), 80],
    ])('still refuses %s', (_, luke, give, cash) => {
      expect(answer(luke, {}, give, cash)).toBe('decline');
    });
  });

  it.each([
    ['at less than its mortgage', 'luke', 11, { cash: 40 }],
    ['at half price', 'leia', 19, { cash: 100 }],
    ['at a third off', 'vader', 26, { cash: 160 }],
    ['that completes its region', 'boba', 39, { cash: 400, owns: [37] }],
    ['at less than its mortgage, by mortgaging another', 'luke', 11, { cash: 10, owns: [39] }],
  ])('spends its last cash on a lot %s', (_, id, space, spec) => {
    const game = scenario({ [id]: spec, han: {} }).landOn(space);
    while (game.decision.kind === 'buy') play(game);
    expect(game.deed(space).owner).toBe(id);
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

  it('tries a few times, some rounds apart, with more each time', () => {
    const offers = offersRefused(level);
    // The search may add offers at a price that it would itself accept, which are not in the usual three.
    if (level !== 'ace') expect(offers.map(({ round }) => round)).toEqual([1, 5, 9]);
    expect([2, 3, 4, 5]).toContain(offers.length);
    offers.slice(1).forEach(({ round, cash }, before) => {
      expect(round - offers[before].round).toBeGreaterThanOrEqual(2);
      expect(cash).toBeGreaterThan(offers[before].cash);
    });
  });
});
