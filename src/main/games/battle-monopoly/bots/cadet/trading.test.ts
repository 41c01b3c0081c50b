import { LOTS } from '@shared/battle-monopoly/board';
import { PROPOSE_LIMIT, PROPOSE_TRADE } from '@shared/battle-monopoly/decision';
import { NO_GOODS, type Goods, type Proposal } from '@shared/battle-monopoly/table';
import { describe, expect, it } from 'vitest';
import { scenario, type PlayerSpec, type Scenario } from '../../testing/scenario';
import { moveIn, pickIn, play } from '../testing/play';

/** Luke, a person, makes Vader an offer. */
const offer = (game: Scenario, give: Partial<Goods>, take: Partial<Goods>) =>
  game.choose(PROPOSE_TRADE, { with: 'vader', give: { ...NO_GOODS, ...give }, take: { ...NO_GOODS, ...take } });

const lots = (...properties: number[]) => ({ properties });

describe('judging an offer', () => {
  it.each<[string, PlayerSpec, PlayerSpec, Partial<Goods>, Partial<Goods>]>([
    ['twice the price for its set', {}, { owns: LOTS.yavin }, { cash: 1120 }, lots(...LOTS.yavin)],
    [
      'three times the price for the lot that completes a set',
      { owns: [16, 18] },
      { owns: [19] },
      { cash: 600 },
      lots(19),
    ],
    ['a poor set for a rich one', { owns: [1, 37] }, { owns: [3, 39] }, lots(1), lots(39)],
    ['a dear stray for the lot that completes a set', { owns: [16, 18, 39] }, { owns: [19] }, lots(39), lots(19)],
    ['a stray for most of its cash', { owns: [39] }, { cash: 500 }, lots(39), { cash: 300 }],
    ['a set for its last cash', { owns: [39] }, { cash: 500, owns: [37] }, lots(39), { cash: 490 }],
    ['a stray at a mark-up', { owns: [39] }, {}, lots(39), { cash: 420 }],
    ['mortgaged junk', { owns: { 31: { isMortgaged: true } } }, {}, lots(31), { cash: 100 }],
    ['a trinket at a high price', { items: ['RA-41'] }, {}, { cards: ['RA-41'] }, { cash: 50 }],
    ['small change for its Shuttle', {}, { items: ['RA-32'] }, { cash: 60 }, { cards: ['RA-32'] }],
  ])('refuses %s', (_, luke, vader, give, take) => {
    expect(pickIn(offer(scenario({ luke, vader }), give, take))).toBe('decline');
  });

  it.each<[string, PlayerSpec, PlayerSpec, Partial<Goods>, Partial<Goods>]>([
    ['a good price for a stray', {}, { owns: [19] }, { cash: 400 }, lots(19)],
    ['a set for a set', { owns: [16, 18, 39] }, { owns: [19, 37] }, lots(39), lots(19)],
    ['the lot that it lacks at twice the price', { owns: [39] }, { owns: [37] }, lots(39), { cash: 800 }],
  ])('accepts %s', (_, luke, vader, give, take) => {
    expect(pickIn(offer(scenario({ luke, vader }), give, take))).toBe('accept');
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
      return pickIn(isBuying ? offer(game, lots(19), { cash }) : offer(game, { cash }, lots(19))) === 'accept';
    };
    const prices = Array.from({ length: 25 }, (_, step) => 100 * step);
    const bid = prices.findLast((cash) => accepts(true, cash))!;
    expect(prices.find((cash) => accepts(false, cash))).toBeGreaterThan(bid);
  });

  it('agrees to a round limit, and then neither sells a set cheaply nor buys one dearly', () => {
    const lastRound = () => {
      const game = scenario({ luke: { owns: [39] }, vader: { owns: [...LOTS.yavin, 37] } });
      play(game.choose(PROPOSE_LIMIT, { rounds: 1 }));
      expect(game.table.settings.roundLimit).toBe(1);
      return game;
    };
    expect(pickIn(offer(lastRound(), { cash: 900 }, lots(...LOTS.yavin)))).toBe('decline');
    expect(pickIn(offer(lastRound(), lots(39), { cash: 800 }))).toBe('decline');
  });
});

describe('making offers', () => {
  it('swaps set for set with another cadet', () => {
    const game = play(play(scenario({ luke: { cash: 300, owns: [16, 18, 39] }, vader: { owns: [19, 37] } })));
    expect([19, 39].map((lot) => game.deed(lot).owner)).toEqual(['luke', 'vader']);
  });

  it('buys the lot that it lacks from another cadet, when it can afford to', () => {
    const collector = (cash: number) => scenario({ luke: { cash, owns: [16, 18] }, vader: { owns: [19] } });
    expect(play(play(collector(1500))).deed(19).owner).toBe('luke');
    expect(pickIn(collector(600))).toMatch(/^roll/);
  });

  it('makes one offer a turn, even if it is accepted', () => {
    const game = scenario({ luke: { cash: 5000, owns: [16, 18, 37] }, vader: { owns: [19] }, han: { owns: [39] } });
    expect(pickIn(game)).toBe(PROPOSE_TRADE);
    expect(pickIn(play(play(game)))).not.toBe(PROPOSE_TRADE);
  });

  function offersRefused(cashIn: (round: number) => number) {
    const game = scenario({ luke: { owns: [16, 18] }, vader: { owns: [19] } });
    const offers: { round: number; cash: number }[] = [];
    for (let round = 1; round <= 20; round++) {
      game.edit(({ table }) => (table.players[0].cash = cashIn(round)));
      while (pickIn(game) === PROPOSE_TRADE) {
        offers.push({ round, cash: (moveIn(game).payload as Proposal).give.cash });
        play(game).choose('decline');
      }
      game.pass().pass();
    }
    return offers;
  }

  it('tries three times, some rounds apart, with more each time', () => {
    const offers = offersRefused(() => 3000);
    expect(offers.map(({ round }) => round)).toEqual([1, 5, 9]);
    expect(offers[1].cash).toBeGreaterThan(offers[0].cash);
    expect(offers[2].cash).toBeGreaterThan(offers[1].cash);
  });

  it('waits until it can better a refused offer', () => {
    const [first] = offersRefused(() => 3000);
    const offers = offersRefused((round) => (round === 1 || round >= 12 ? 3000 : first.cash + 120));
    expect(offers.map(({ round }) => round)).toEqual([1, 12, 16]);
  });
});
