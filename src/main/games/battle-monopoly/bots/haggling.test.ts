// What every level but `random` tells a person whose offer it refuses.
import { botChoice, choiceFor } from '@engine/bot-seats';
import { pickOne, randomBelow, seededChance } from '@engine/chance';
import { Match } from '@engine/match';
import { Refusal } from '@engine/refusal';
import { LOTS } from '@shared/battle-monopoly/board';
import { defaultSetup } from '@shared/battle-monopoly/setup';
import { playerIn } from '@shared/battle-monopoly/table';
import { describe, expect, it } from 'vitest';
import { battleMonopoly } from '..';
import { transferableCards } from '../rules/drawing/belongings';
import { tradeable } from '../rules/money/trade-terms';
import { rivalsOf } from '../rules/players';
import { interestDue } from '../rules/property/mortgages';
import { deal, propose } from '../testing/dealings';
import { stateOf } from '../testing/drivers';
import { scenario } from '../testing/scenario';
import { lots } from './testing/haggling';
import { STRONG_LEVELS, moveAmong, playingAs } from './testing/play';

const openIn = (state) => ({
  state,
  decision: battleMonopoly.decisions(state)[0],
  view: battleMonopoly.view(state, null),
});
const after = (state, move) => battleMonopoly.choose(state, choiceFor(openIn(state).decision, move)).state;

/** Null if the rules do not allow that offer. */
function offering(state, payload) {
  try {
    return after(state, { option: 'propose-trade', payload });
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Every debt and some turns of games between cadets, each with a poor offer that could be made there. */
function poorOffers(seeds: number[]) {
  return seeds.flatMap((seed) => {
    const [match, chance] = [
      new Match({ game: battleMonopoly, setup: defaultSetup(2 + (seed % 3)), seed }),
      seededChance(seed),
    ];
    const found = [];
    for (; !match.result; match.choose(botChoice(match, match.waiting[0], 'cadet'))) {
      const [state, { seat, kind }] = [stateOf(match), match.waiting[0]];
      if (kind !== 'debt' && (kind !== 'turn' || randomBelow(chance, 25) > 0)) continue;
      const { table } = state.context;
      const partner = pickOne(chance, rivalsOf(table, seat));
      const some = (id) => tradeable(table, id).filter(() => randomBelow(chance, 3) === 0);
      const payload =
        kind === 'debt' || randomBelow(chance, 4) === 0
          ? deal(partner.id, lots(...some(seat)), { cash: partner.cash })
          : deal(partner.id, { cash: 1 }, lots(...some(partner.id)));
      if (offering(state, payload)) found.push({ state, seat, payload, isDebt: kind === 'debt' });
    }
    return found;
  });
}

const POSITIONS = poorOffers([1, 2, 3, 4]);
const subsets = <T>(all: T[]): T[][] => all.reduce((sets, one) => sets.flatMap((set) => [set, [...set, one]]), [[]]);

describe.each(['cadet', ...STRONG_LEVELS] as const)('%s, refusing a person', (level) => {
  const answer = (game) => {
    const { option, payload } = moveAmong(['luke'], level, game);
    return game.choose(option, payload);
  };

  it.each([
    ['all of Yavin 4 too cheaply', { owns: [16, 18] }, { owns: [19] }, { cash: 200 }, lots(19)],
    ['break up Dagobah', {}, { owns: LOTS.dagobah }, { cash: 60 }, lots(1)],
    ['adds to nothing that Vader owns', { owns: [39] }, {}, lots(39), { cash: 600 }],
    ['too little in return', {}, { owns: [19] }, { cash: 20 }, lots(19)],
  ])('says: %s', (why, luke, vader, give, take) => {
    const game = answer(propose(scenario({ luke: { cash: 5000, ...luke }, vader }), 'vader', give, take));
    expect(game.decision).toMatchObject({ seat: 'luke', kind: 'trade', hint: expect.stringContaining(why) });
  });

  it('asks for property when cash will not do, and says so when nothing will', () => {
    const bidding = (owns) =>
      answer(propose(scenario({ luke: { cash: 10, owns }, vader: { owns: [1, 37] } }), 'vader', { cash: 5 }, lots(1)));
    expect(bidding([6, 39]).decision.trade.take.properties).toHaveLength(1);
    expect(bidding([]).decision).toMatchObject({ kind: 'refusal', hint: expect.stringContaining('Nothing that Luke') });
  });

  it('only refuses another computer', () => {
    const game = propose(scenario({ luke: {}, vader: { owns: [19] } }), 'vader', { cash: 20 }, lots(19));
    expect(moveAmong(['han'], level, game)).toEqual({ option: 'decline' });
  });

  it('answers a counter to its own offer with a price', () => {
    const game = playingAs(level).play(scenario({ vader: { cash: 3000, owns: [16, 18] }, luke: { owns: [19] } }));
    const opening = game.decision.trade.give.cash;
    answer(game.choose('counter-trade', deal('vader', lots(19), { cash: 3000 })));
    expect(game.decision.trade.give.cash).toBeGreaterThanOrEqual(opening);
    expect(game.choose('accept').deed(19).owner).toBe('vader');
  });

  it('facing bankruptcy, takes any counter that saves it', () => {
    const countered = (cash: number) => {
      const game = scenario({ vader: { cash: 0, owns: [39] }, luke: {} }, { settings: { bounty: 250 } })
        .stack('IA-41')
        .landOn(38);
      propose(game, 'luke', lots(39), { cash: 400 });
      return answer(game.choose('counter-trade', deal('vader', { cash }, lots(39))));
    };
    expect(countered(250).deed(39).owner).toBe('luke');
  });

  it('names a price that it accepts, and no lower one; or is right that nothing would do', () => {
    const seen = { prices: 0, withMoreThings: 0, nothing: 0, debts: 0 };
    for (const { state, seat, payload, isDebt } of POSITIONS) {
      const reply = (terms, people = [seat]) => {
        const offered = offering(state, terms);
        return offered && moveAmong(people, level, openIn(offered)).option;
      };
      const offered = offering(state, payload);
      const move = moveAmong([seat], level, openIn(offered));
      if (move.option === 'accept') continue;
      const { decision, view } = openIn(after(offered, move));
      seen.debts += Number(isDebt);
      const paying = (things, cash) =>
        deal(payload.with, { ...things, cash: Math.max(0, cash) }, { ...payload.take, cash: Math.max(0, -cash) });
      if (decision.trade) {
        const { give, take } = decision.trade;
        expect([give.properties, give.cards]).toEqual([payload.take.properties, payload.take.cards]);
        expect(reply(paying(take, take.cash - give.cash))).toBe('accept');
        expect(reply(paying(take, take.cash - give.cash - 10))).not.toBe('accept');
        seen.prices++;
        seen.withMoreThings += Number(take.properties.length > payload.give.properties.length);
        continue;
      }
      const [player, properties] = [playerIn(view, seat), tradeable(view, seat)];
      if (properties.length > 6) continue;
      seen.nothing++;
      const all = player.cash - interestDue(view, payload.take.properties);
      for (const parcel of subsets(properties))
        expect(reply(paying({ properties: parcel, cards: transferableCards(player) }, all), [])).not.toBe('accept');
    }
    expect(seen.prices).toBeGreaterThan(25);
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
  });
});
