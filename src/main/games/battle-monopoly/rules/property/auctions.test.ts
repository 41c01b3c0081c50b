import { botChoice } from '@engine/bot-seats';
import { LOTS } from '@shared/battle-monopoly/board';
import { NAME_BID } from '@shared/battle-monopoly/decision';
import { LEVELS } from '@shared/play';
import { describe, expect, it } from 'vitest';
import { battleMonopoly } from '../..';
import { IN_JAIL, scenario, type Options, type PlayerSpec } from '../../testing/scenario';

const LARS = 11;

/** Han has passed up the $140 Lars Homestead. Luke played before him, and Vader plays after. */
const auction = (players: Record<string, PlayerSpec> = {}, options: Options = {}) =>
  scenario({ luke: {}, han: {}, vader: {}, ...players }, { ...options, settings: { auctions: true } })
    .pass()
    .passUp(LARS);

describe('BR-103: an auction', () => {
  it('asks everyone once, from whoever passed, and sells to the highest bid with no price modifier', () => {
    const game = auction();
    expect([game.decision.seat, game.options]).toEqual([
      'han',
      ['bid:10', 'bid:70', 'bid:110', 'bid:140', 'bid:210', 'decline'],
    ]);
    expect(game.choose('bid:70').decision).toMatchObject({ seat: 'vader', auction: { waiting: ['vader', 'luke'] } });
    game.choose(NAME_BID, { amount: 133 });
    expect([game.decision.seat, game.options]).toEqual(['luke', ['bid:143', 'decline']]);
    game.choose('bid:143');
    expect([game.deed(LARS).owner, game.balances]).toEqual(['luke', [1357, 1500, 1500]]);
    expect(game.log.slice(-5)).toEqual([
      'Han passed, so Lars Homestead goes to auction.',
      'Han bid $70.',
      'Vader bid $133.',
      'Luke bid $143.',
      'Luke won Lars Homestead at auction for $143.',
    ]);
    expect(game.decision).toMatchObject({ seat: 'han', kind: 'turn' });
  });

  it('leaves it with the bank when nobody bids', () => {
    const game = auction().choose('decline').choose('decline').choose('decline');
    expect([game.deed(LARS).owner, game.balances]).toEqual([null, [1500, 1500, 1500]]);
    expect(game.log.at(-1)).toBe('Nobody bid, so Lars Homestead stays with the bank.');
  });

  it.each([
    [79, 'The lowest bid is $80.'],
    [101, 'You have only $100.'],
    [80.5, 'whole dollars'],
    ['90', 'whole dollars'],
  ])('refuses a bid of %j, and changes nothing', (amount, why) => {
    const game = auction({ vader: { cash: 100, owns: [39] } }).choose('bid:70');
    expect(game.options).toEqual(['bid:80', 'decline']);
    expect(() => game.choose(NAME_BID, { amount })).toThrow(why);
    expect(game.choose(NAME_BID, { amount: 100 }).choose('decline').cash('vader')).toBe(0);
  });

  it('does not ask whoever cannot pay the lowest bid, and does ask a prisoner', () => {
    const game = auction({ vader: { cash: 79 }, boba: { jail: IN_JAIL } }).choose('bid:70');
    expect([game.log.at(-1), game.decision.seat]).toEqual(['Vader cannot afford $80.', 'boba']);
  });

  it('turns mercs into regulars when it completes a region', () => {
    const game = auction({ vader: { owns: { 13: { fighters: 3, areMercs: true }, 14: {} } } });
    game.choose('decline').choose('bid:10').choose('decline');
    expect(game.fighters(LOTS.tatooine)).toEqual([1, 1, 1]);
  });

  it('is not held for a property that is claimed', () => {
    const deeds = { [LARS]: { claim: { binds: ['han' as const], isFresh: false } } };
    const game = scenario({ luke: {}, han: {} }, { deeds, settings: { auctions: true } }).landOn(LARS);
    expect(game.decision.kind).toBe('turn');
  });

  it.each([
    ['the highest bidder', 'vader', 'luke', 'han'],
    ['the one who is asked', 'luke', null, 'vader'],
    ['the one whose turn it is', 'han', 'luke', 'vader'],
  ])('BR-97: goes on when %s concedes', (_, leaver, asked, winner) => {
    const game = auction().choose('bid:10').choose('bid:70').intervene(`concede:${leaver}`);
    if (asked) expect(game.decision).toMatchObject({ seat: asked, kind: 'auction' });
    if (asked) game.choose('decline');
    expect(game.deed(LARS).owner).toBe(winner);
  });

  it('does not have Enter bid for whoever has just passed it up', () => {
    const game = auction();
    const selected = () => battleMonopoly.preselect(game.view, game.decision);
    expect(selected()).toEqual(['decline']);
    game.choose('decline');
    expect(selected()[0]).toMatch(/^bid:/);
  });

  it('BR-98: is not undone past a bid', () => {
    const game = auction();
    const [before, told] = [game.state, game.events.length];
    game.choose('bid:10');
    expect(battleMonopoly.chronicle.reveals(before, { state: game.state, events: game.events.slice(told) })).toBe(true);
  });
});

describe.each(LEVELS.filter((level) => level !== 'random'))('%s at an auction', (level) => {
  const bidOf = ({ match, decision }) => botChoice(match, decision, level).option;
  const amountOf = (game) => Number(bidOf(game).split(':')[1] ?? 0);

  it('takes a bargain at the lowest bid when it is last', () =>
    expect(bidOf(auction().choose('decline').choose('bid:10'))).toBe('bid:20'));

  it('does not chase a price that nothing justifies', () =>
    expect(bidOf(auction().choose(NAME_BID, { amount: 1000 }))).toBe('decline'));

  it('bids more for the lot that completes its region', () => {
    const [plain, keen] = [{}, { owns: [13, 14] }].map((vader) => amountOf(auction({ vader }).choose('bid:140')));
    expect(keen).toBeGreaterThan(Math.max(plain, 140));
  });
});
