import { LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { exchange, force, lastExchange, onEndor, onHoth, readyToAttack } from '../../testing/battles';
import { fleet } from '../../testing/scenario';

describe('casualties', () => {
  it.each([
    ['luke', force(4), 2, force(0)],
    ['luke', force(4), 3, force(1)],
    ['luke', force(4), 11, force(3)],
    ['luke', force(4, 1), 11, force(3)],
    ['luke', force(1, 1), 6, force(1)],
    ['luke', force(1, 1), 7, force(1, 1)],
    ['luke', force(0, 3), 3, force(0)],
    ['luke', force(0, 3), 8, force(0, 2)],
    ['vader', force(1, 1), 7, force(1)],
    ['vader', force(1, 1), 8, force(1, 1)],
    ['vader', force(0, 3), 4, force(0)],
    ['vader', force(0, 3), 10, force(0, 2)],
  ])("BM-49, BR-62: %s's %j, hit for %i, loses %j", (defender, units, points, lost) => {
    const game = readyToAttack({
      boba: { owns: fleet(LOTS.endor, [4, 4, 4], { capitals: 1 }) },
      [defender]: { owns: { 6: units, 8: {}, 9: {} } },
    });
    exchange(game, 'battle:endor:6', [Math.ceil(points / 2), Math.floor(points / 2)], [1, 1]);
    expect(lastExchange(game).defence.lost).toEqual(lost);
    expect(game.deed(6)).toMatchObject(force(units.fighters - lost.fighters, units.capitals - lost.capitals));
  });

  it("BM-49, BR-62: the attacker's capitals die by the same rule, from the lot with the most", () => {
    const game = readyToAttack({
      boba: { owns: { 31: force(1, 1), 32: force(1, 2), 34: force(1, 1) } },
      luke: onHoth(4, 0, 0),
    });
    expect(exchange(game, 'battle:endor:6', [1, 1], [5, 6])[1]).toBe(14);
    expect(LOTS.endor.map((lot) => game.deed(lot))).toMatchObject([force(0, 1), force(0, 1), force(0, 1)]);
  });

  it('BR-62: left-over points are lost', () => {
    const game = readyToAttack({ boba: onEndor(4, 4, 4), luke: onHoth(2, 0, 0) });
    exchange(game, 'battle:endor:6', [1, 1], [1, 1]);
    exchange(game, 'press-on', [1, 1], [1, 1]);
    expect(game.fighters([6, ...LOTS.endor])).toEqual([2, 3, 3, 4]);
  });

  it('BR-62: each loss comes from the fullest lot, lowest number first, with no refund', () => {
    const game = readyToAttack({ boba: onEndor(1, 3, 4), luke: onHoth(1, 3, 3) }).choose('battle:endor:6');
    expect(exchange(game, 'support', [4, 5], [1, 1, 1])).toEqual([9, 6]);
    expect(game.fighters(LOTS.endor)).toEqual([1, 2, 3]);
    expect(game.fighters(LOTS.hoth)).toEqual([1, 1, 2]);
    expect([game.cash('boba'), game.cash('luke')]).toEqual([1500, 1500]);
  });

  it('BR-59: each whole total damages the other side at once, and the totals are not compared', () => {
    const game = readyToAttack({ boba: onEndor(4, 4, 4), luke: onHoth(1, 0, 0) });
    expect(exchange(game, 'battle:endor:6', [1, 2], [6, 6])).toEqual([3, 15]);
    expect(game.fighters(LOTS.endor)).toEqual([2, 2, 3]);
    expect(game.deed(6).owner).toBeNull();
  });
});

describe('the outcome', () => {
  it('BM-50, BR-63: an undefended property holds against 2 points and falls to 3', () => {
    const game = readyToAttack({ boba: onEndor(4, 4, 4), luke: { owns: [6] } });
    exchange(game, 'battle:endor:6', [1, 1], [1]);
    expect(game.deed(6).owner).toBe('luke');
    exchange(game, 'press-on', [1, 2], [1]);
    expect(game.deed(6).owner).toBeNull();
  });

  it('BM-53, BR-63: the target returns to the bank with its last unit, and needs no 3 points more', () => {
    const game = readyToAttack({ boba: onEndor(4, 4, 4), luke: onHoth(2, 0, 0) });
    exchange(game, 'battle:endor:6', [1, 2], [1, 1]);
    expect(game.deed(6)).toMatchObject({ owner: 'luke', fighters: 1 });
    exchange(game, 'press-on', [1, 2], [1, 1]);
    expect(game.deed(6)).toMatchObject({ owner: null, fighters: 0 });
    expect(game.cash('luke')).toBe(1500);
  });

  it('BM-53, BR-5: it goes back without its mortgage, bills or sabotage', () => {
    const burdened = { 6: { isMortgaged: true, bills: [{ bill: 1, amount: 50 }] }, 25: { sabotage: 'untilRepaired' } };
    for (const target of [6, 25]) {
      const game = readyToAttack({ boba: onEndor(4, 4, 4), luke: { owns: burdened } });
      exchange(game, `battle:endor:${target}`, [6, 6], [1]);
      expect(game.deed(target)).toMatchObject({ owner: null, isMortgaged: false, bills: [], sabotage: null });
    }
  });

  it('BR-63: a lone capital is enough of a surviving force', () => {
    const game = readyToAttack({ boba: { owns: { 31: force(3, 1), 32: {}, 34: {} } }, luke: onHoth(0, 0, 0) });
    exchange(game, 'battle:endor:6', [1, 2], [6]);
    expect(game.deed(31)).toMatchObject(force(0, 1));
    expect(game.deed(6).claim.binds).toEqual(['boba']);
  });

  it.each([
    ['a defended lot', 2, [3, 3]],
    ['an empty lot', 0, [6]],
  ])('BR-63: without support, %s stays with its owner if the attacker dies too', (_, fighters, defenceDice) => {
    const game = readyToAttack({ boba: onEndor(1, 1, 1), luke: onHoth(fighters, 0, 0) });
    exchange(game, 'battle:endor:6', [6, 6], defenceDice);
    expect(game.deed(6)).toMatchObject({ owner: 'luke', fighters: 0, claim: null });
    expect(game.player('luke').lostLots).toEqual([]);
  });

  it('BM-55: a wiped-out attacker suffers nothing more', () => {
    const game = readyToAttack({ boba: onEndor(1, 1, 1), luke: onHoth(4, 0, 0) });
    const before = game.player('boba');
    exchange(game, 'battle:endor:6', [1], [6, 6]);
    expect(LOTS.endor.map((lot) => game.deed(lot))).toMatchObject(Array(3).fill({ owner: 'boba', fighters: 0 }));
    expect(game.player('boba')).toEqual(before);
    expect(game.decision).toMatchObject({ seat: 'luke', kind: 'turn' });
  });

  it('BM-55: stopping with neither force destroyed is a draw, and the losses stand', () => {
    const game = readyToAttack({ boba: onEndor(2, 2, 2), luke: onHoth(3, 0, 0) });
    exchange(game, 'battle:endor:6', [1, 2], [1, 1]);
    game.choose('decline');
    expect(game.deed(6)).toMatchObject({ owner: 'luke', fighters: 2, claim: null });
    expect(game.fighters(LOTS.endor)).toEqual([1, 2, 2]);
    expect(game.log).toContain('The battle is over, and Luke keeps Echo Base.');
  });
});
