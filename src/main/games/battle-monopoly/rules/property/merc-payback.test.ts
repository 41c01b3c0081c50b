import { LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { rentCollected } from '../../odds/rents';
import { scenario } from '../../testing/scenario';
import { withDeeds } from './deeds';

const WAR_ROOM = 16;
const hiring = (options = {}, deed = {}, rivals: object = { stormtrooper: {}, boba: {} }) =>
  scenario({ luke: { owns: { [WAR_ROOM]: deed } }, ...rivals }, { isBlackMarketOpen: true, round: 10, ...options });
const offer = (game) => game.option(`hireMerc:${WAR_ROOM}`);

describe('BR-33: the warning before a merc', () => {
  it.each([
    ['mercs raise no rent', hiring({ settings: { mercRent: false } }), /^Mercs raise no rent.*costs \$200/],
    ['it would be the fifth', hiring({}, { fighters: 4, areMercs: true }), /^Only four mercs raise a rent/],
    [
      'only a teammate would pay',
      hiring({ settings: { sideVictory: true } }, {}, { han: {}, vader: { isBankrupt: true, cash: 0 } }),
      /^No opponent/,
    ],
    ['few rounds are left', hiring({ settings: { roundLimit: 12 } }), /by the end of round 12, and cost you \$400/],
    ['time is up', hiring({ isTimeUp: true }), /by the end of round 10/],
  ])('is given when %s', (_, game, reason) => {
    expect(offer(game).warning).toEqual({ rule: 'BR-33', reason: expect.stringMatching(reason) });
  });

  it('is given, with no limit, where 50 rounds would not repay them', () => {
    const game = scenario({ luke: { owns: [1] }, stormtrooper: {} }, { isBlackMarketOpen: true });
    expect(game.option('hireMerc:1').warning.reason).toContain('in 50 rounds');
  });

  it("stops just where the rules' own rents repay the net worth lost", () => {
    const { table } = hiring();
    const rent = (fighters: number) =>
      rentCollected(withDeeds(table, [WAR_ROOM], { fighters, areMercs: true }), 'luke', [WAR_ROOM]);
    const rounds = Math.ceil(400 / (rent(4) - rent(0)));
    // Both rivals have yet to move in round 10.
    const within = (left: number) => offer(hiring({ settings: { roundLimit: 9 + left } }));
    expect(within(rounds - 1).warning).toBeDefined();
    expect(within(rounds).warning).toBeUndefined();
    expect(within(rounds).detail).toContain(`in about ${rounds} rounds`);
  });

  it('is never given for a regular fighter', () => {
    const game = scenario({ luke: { owns: LOTS.yavin }, vader: {} }, { settings: { roundLimit: 1 } });
    expect(game.option(`buildFighter:${WAR_ROOM}`).warning).toBeUndefined();
  });
});
