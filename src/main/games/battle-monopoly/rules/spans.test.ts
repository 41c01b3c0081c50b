import { describe, expect, it } from 'vitest';
import { adventure } from '../testing/adventuring';
import { scenario } from '../testing/scenario';

/** What the active player nets for landing on Go. The turn then ends. */
function goMoney(game) {
  const { player } = game.table.turn;
  const before = game.cash(player);
  return game.landOn(0).end().cash(player) - before;
}

describe('effects that last one turn', () => {
  it("BR-6: a tax binds from its creation to the end of each player's next turn", () => {
    const game = scenario({ luke: { space: 31, owns: [37] }, han: {} })
      .stack('IA-36')
      .roll([3, 3]);
    expect(game.roll([1, 2]).end().cash('luke')).toBe(1950);
    expect([goMoney(game), goMoney(game)]).toEqual([450, 450]);
    expect(game.table.goTax).toBeNull();
    expect([goMoney(game), goMoney(game)]).toEqual([500, 500]);
  });

  it('BR-6: it binds a player once, though he plays twice before another has played', () => {
    const game = adventure(scenario({ luke: {}, han: {} }), 'IA-36').end();
    game.nextOrder(1, 1, 6, 6);
    expect([goMoney(game), goMoney(game), goMoney(game)]).toEqual([450, 500, 450]);
  });

  it('BR-6: a skipped turn counts', () => {
    const game = adventure(scenario({ luke: {}, han: { lostTurns: 1 }, leia: {} }), 'IA-36').end();
    expect([goMoney(game), goMoney(game), goMoney(game)]).toEqual([450, 450, 500]);
  });

  it('BR-6: a second copy restarts a tax, and does not add', () => {
    const game = adventure(adventure(scenario({ luke: {}, boba: {} }), 'IA-36').end(), 'RA-36').end();
    expect([goMoney(game), goMoney(game), goMoney(game)]).toEqual([450, 450, 500]);
  });

  it('BR-6: the rent tax depends on whose turn it is, and not on who receives', () => {
    const game = adventure(scenario({ luke: { owns: [39] }, boba: {} }), 'IA-33').end();
    expect(game.nextOrder(1, 1, 6, 6).landOn(39).end().cash('luke')).toBe(1548);
    expect(game.table.rentTax.binds).toEqual(['luke']);
    expect(game.landOn(39).cash('luke')).toBe(1598);
  });

  it('BR-6: it does not wait for a player who is out', () => {
    const game = adventure(scenario({ luke: { owns: [39] }, boba: { cash: 0 }, han: {} }), 'IA-36');
    expect(game.end().landOn(39).choose('bankrupt').pass().pass().table.goTax).toBeNull();
  });

  it('BM-101, BR-6: a blockade binds each other player for one turn, in this round or the next', () => {
    const game = scenario({ luke: {}, stormtrooper: { owns: [19] }, han: {} }).pass();
    game.stack('RA-41').landOn(19).choose('blockade').end();
    expect(game.landOn(20).decision).toMatchObject({ kind: 'blockade', seat: 'han' });
    game.choose('decline').nextOrder(5, 5, 1, 1, 6, 6).end().pass();
    expect(game.landOn(20).decision).toMatchObject({ kind: 'blockade', seat: 'luke' });
    expect(game.choose('decline').end().table.blockade).toBeNull();
  });
});
