// One debt inside another resolution.
import { describe, expect, it } from 'vitest';
import { deal, propose, refusal } from '../testing/dealings';
import { scenario } from '../testing/scenario';

const mortgaged = { isMortgaged: true };

describe('debts that wait on each other', () => {
  it('BR-91, RC-12: an heir collects the rest of a card before paying interest', () => {
    const game = scenario({
      luke: { cash: 0 },
      vader: { cash: 0, owns: { 37: mortgaged, 39: mortgaged } },
      han: {},
      boba: {},
    });
    game.stack('RC-12', 'RC-4').landOn(17).choose('card:RC-12').choose('bankrupt');
    expect(game.player('luke')).toMatchObject({ isBankrupt: false, cash: 100 - 38 });
  });

  it('MB-18, IC-13: a debtor cannot give away what his later debts need', () => {
    const game = scenario({ luke: { cash: 0, owns: [5, 34, 37, 39] }, vader: {}, han: {}, boba: {} })
      .stack('IC-13')
      .landOn(22);
    expect(game.decision.debt).toMatchObject({ amount: 100, owedInAll: 300 });
    expect(refusal(game, 'propose-trade', deal('han', { properties: [34, 37, 39] }))).toContain('may not trade away');
  });

  it('BR-91: a share of the Docking Tax goes to whoever owns the lot when it is paid', () => {
    const game = scenario(
      { luke: { cash: 0, owns: { 15: mortgaged, 21: mortgaged } }, vader: {} },
      { settings: { dockingShare: true } },
    ).landOn(4);
    propose(game, 'vader', { properties: [21] }, { cash: 200 })
      .choose('accept')
      .choose('decline');
    expect([game.cash('luke'), game.cash('vader')]).toEqual([0, 1500 - 200 - 11 + 50]);
  });

  it('lets a debtor offer trades after the turn’s proposals are used up', () => {
    const game = scenario({ luke: { cash: 0, owns: [1] }, vader: {} });
    for (let rounds = 10; rounds < 16; rounds++) game.choose('propose-limit', { rounds }).choose('decline');
    expect(game.landOn(38).options).toContain('sale:1');
  });
});

describe('the table says why', () => {
  it('BR-81: a Crack Down cancels a doubles roll, and slows a prisoner', () => {
    const game = scenario({ luke: { space: 20 }, vader: { owns: [26] } })
      .stack('IA-19')
      .roll([3, 3]);
    expect(game.log).toContain('Luke loses the extra roll for doubles.');
    const prisoner = scenario({ luke: { jail: { turns: 0, isCaptive: false }, isCrackedDown: true }, vader: {} });
    expect(prisoner.decision.hint).toContain('Crack Down');
  });

  it('BR-24: the bank takes the Bounty while Boba is Wanted', () => {
    const game = scenario({ vader: {}, boba: { isHunted: true } }).landOn(38);
    expect(game.log.at(-1)).toBe('Vader paid $75 on the Bounty space, which Boba cannot collect while Wanted.');
  });

  it('BR-57: a blockade ends with its bankrupt Stormtrooper', () => {
    const blockade = { space: 24, binds: ['luke' as const], isFresh: false };
    const game = scenario({ stormtrooper: { cash: 0 }, luke: {}, han: {} }, { blockade })
      .landOn(38)
      .choose('bankrupt');
    expect(game.log).toContain('With the Stormtrooper out of the game, the blockade is over.');
  });

  it('BR-87: the round limit goes to the richer side', () => {
    const game = scenario({ luke: {}, vader: {} }, { settings: { sideVictory: true } }).choose('propose-limit', {
      rounds: 3,
    });
    expect(game.decision.hint).toContain('the side worth more per player wins');
  });
});
