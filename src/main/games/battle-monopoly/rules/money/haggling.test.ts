import { describe, expect, it } from 'vitest';
import { battleMonopoly } from '../..';
import { deal, propose, refusal } from '../../testing/dealings';
import { scenario } from '../../testing/scenario';
import { MAX_COUNTERS } from './haggling';

const HUT = { properties: [3] };
const offered = () =>
  propose(scenario({ luke: { owns: [1] }, vader: { owns: [3] }, han: {} }), 'vader', { cash: 50 }, HUT);
const counter = (game, cash: number) =>
  game.choose(
    'counter-trade',
    game.decision.seat === 'vader' ? deal('luke', HUT, { cash }) : deal('vader', { cash }, HUT),
  );
const asked = ({ decision }) => `${decision.seat} ${decision.kind}`;

describe('BR-89: a counter-offer', () => {
  it('is answered at once, out of turn, and then the turn goes on', () => {
    const game = counter(offered(), 200);
    expect(game.decision).toMatchObject({ seat: 'luke', prompt: 'Vader makes a counter-offer' });
    expect(game.log.at(-1)).toBe("Vader countered, offering Yoda's Hut for $200.");
    game.choose('accept');
    expect([game.balances, game.deed(3).owner, asked(game)]).toEqual([[1300, 1700, 1500], 'luke', 'luke turn']);
  });

  it('changes nothing when it is refused, and the opening offer counts as refused too', () => {
    const game = counter(offered(), 200).choose('decline');
    expect([game.balances, game.deed(3).owner, asked(game)]).toEqual([[1500, 1500, 1500], 'vader', 'luke turn']);
    expect(refusal(game, 'propose-trade', deal('vader', { cash: 50 }, HUT))).toContain('already refused');
    expect(game.table.turn.proposals).toEqual({ luke: 1 });
  });

  it('goes back and forth four times, and then only a refusal may name one last price', () => {
    const game = offered();
    for (const cash of [400, 100, 300, 150]) counter(game, cash);
    expect(game.decision.bargaining.counters).toBe(MAX_COUNTERS);
    expect(refusal(game, 'counter-trade', deal('luke', HUT, { cash: 250 }))).toContain('only 4 times');
    game.choose('explain-refusal', { cause: 'price', terms: deal('luke', HUT, { cash: 250 }) });
    expect([game.options, game.decision.forms]).toEqual([['decline', 'accept'], []]);
  });

  it.each([
    ['to somebody else', deal('han', HUT, { cash: 90 }), 'goes to Luke'],
    ['for more than there is', deal('luke', HUT, { cash: 1501 }), 'Luke has only $1,500'],
    ['of cash alone', deal('luke', {}, { cash: 5 }), 'needs a property'],
    ['that is no trade', { cash: 5 }, 'not valid'],
  ])('cannot be made %s', (_, payload, reason) => {
    expect(refusal(offered(), 'counter-trade', payload)).toContain(reason);
    expect(offered().ask({ type: 'counter', proposal: payload }).problem.reason).toContain(reason);
  });

  it.each(['luke', 'vader'])('lapses if %s concedes', (id) => {
    expect(counter(offered(), 200).intervene(`concede:${id}`).decision.kind).toBe('turn');
  });

  it('can be saved at every step', () => {
    const priced = offered().choose('explain-refusal', { cause: 'region', terms: deal('luke', HUT, { cash: 90 }) });
    const unpriced = offered().choose('explain-refusal', { cause: 'price', terms: null });
    for (const game of [counter(offered(), 200), priced, unpriced]) {
      const { state, events } = game.edit(({ secrets }) => (secrets.chance.script = null));
      expect(battleMonopoly.formats.state.parse(state)).toEqual(state);
      for (const event of events) battleMonopoly.formats.event.parse(event);
    }
  });
});

describe("BR-90: a counter to a debtor's offer", () => {
  const PALACE = { properties: [39] };
  const pleading = () => {
    const game = scenario({ luke: { cash: 0, owns: [39] }, vader: {} }, { settings: { bounty: 300 } });
    return propose(game.stack('IA-41').landOn(38), 'vader', PALACE, { cash: 500 });
  };

  it('may not cheat the creditor, whoever names the terms', () => {
    const game = pleading();
    expect(refusal(game, 'counter-trade', deal('luke', { cash: 299 }, PALACE))).toContain('what the debt needs');
    game.choose('counter-trade', deal('luke', { cash: 300 }, PALACE));
    expect(refusal(game, 'counter-trade', deal('vader', PALACE, { cash: 10 }))).toContain('what the debt needs');
  });

  it('pays the debt once it is accepted, and returns to it if not', () => {
    const countered = () => pleading().choose('counter-trade', deal('luke', { cash: 320 }, PALACE));
    expect(countered().choose('accept').balances).toEqual([20, 1180]);
    expect(asked(countered().choose('decline'))).toBe('luke debt');
  });
});

describe('a refusal with its cause', () => {
  it('puts its reason and its price to the proposer, who can take it with one choice', () => {
    const game = offered().choose('explain-refusal', { cause: 'region', terms: deal('luke', HUT, { cash: 240 }) });
    expect(game.log.slice(-2)).toEqual([
      'Vader refused: it would give Luke all of Dagobah too cheaply.',
      "Vader would take $240 for Yoda's Hut.",
    ]);
    expect(game.eventsOf('tradeRefused')[0].cause).toBe('region');
    expect(game.decision.bargaining.objection).toBe('It would give Luke all of Dagobah too cheaply.');
    expect(game.choose('accept').cash('luke')).toBe(1260);
  });

  it('waits to be read when it names no price', () => {
    const game = offered().choose('explain-refusal', { cause: 'price', terms: null });
    expect(game.decision).toMatchObject({
      seat: 'luke',
      kind: 'refusal',
      hint: 'It gives too little in return. Nothing that Luke can offer would do.',
    });
    expect(asked(game.choose('decline'))).toBe('luke turn');
  });

  it.each([
    ['with words as its cause', { cause: 'Luke cheats', terms: null }, 'not valid'],
    ['with words beside its cause', { cause: 'price', terms: null, text: 'Luke cheats' }, 'not valid'],
    ['with words as a card', { cause: 'price', terms: deal('luke', { cards: ['cheat'] }) }, 'no card'],
    ['with a cause that is untrue', { cause: 'ownRegion', terms: null }, 'not true'],
    ['over a debt that nobody has', { cause: 'debt', terms: null }, 'not true'],
  ])('cannot be made %s', (_, payload, reason) => {
    expect(refusal(offered(), 'explain-refusal', payload)).toContain(reason);
  });
});
