import { describe, expect, it } from 'vitest';
import { exchange, onEndor, readyToAttack } from '../../testing/battles';

/** Boba has just won Luke's Lars Homestead, and it is Luke's turn. */
function afterConquest(boba = {}) {
  const game = readyToAttack({ boba: { ...onEndor(4, 4, 4), ...boba }, luke: { owns: [11] } });
  exchange(game, 'battle:endor:11', [6, 6], [1]);
  return game;
}

describe('a claim', () => {
  it('BM-54, BR-69: gives the attacker the property free if he lands on it next turn', () => {
    const game = afterConquest();
    expect(game.deed(11).owner).toBeNull();
    game.pass().landOn(11);
    expect(game.deed(11)).toMatchObject({ owner: 'boba', claim: null });
    expect(game.cash('boba')).toBe(1500);
  });

  it('BM-54: is taken at once if he is already on it', () => {
    const game = afterConquest({ space: 11 });
    expect(game.deed(11)).toMatchObject({ owner: 'boba', claim: null });
    expect(game.cash('boba')).toBe(1500);
  });

  it('BR-69: is taken by any landing, such as a jump or a card', () => {
    const jumping = afterConquest().pass().roll([6, 6]).choose('jump:11');
    const drawing = afterConquest().pass().stack('IC-4', 'IC-15').landOn(7).choose('card:IC-4');
    for (const game of [jumping, drawing]) expect([game.deed(11).owner, game.cash('boba')]).toEqual(['boba', 1500]);
  });

  it('BM-54, BR-69: lets others land there for nothing, but not buy it', () => {
    const game = afterConquest().landOn(11);
    expect(game.decision.kind).toBe('turn');
    expect([game.deed(11).owner, game.cash('luke')]).toEqual([null, 1500]);
  });

  it('BR-69: also bars one who begins his turn on it', () => {
    const game = afterConquest().edit(({ table }) => (table.players[1].space = 11));
    expect(game.reason('buy')).toBe('Boba has a claim on it from battle.');
  });

  it("BM-54, BR-69: lasts to the end of the claimant's next turn, and then anyone may buy", () => {
    const game = afterConquest().pass().landOn(20);
    expect(game.deed(11).claim.binds).toEqual(['boba']);
    game.end().landOn(11).choose('buy');
    expect([game.deed(11).owner, game.cash('luke')]).toEqual(['luke', 1460]);
  });

  it('BM-54: once it has lapsed, the attacker must pay like anyone', () => {
    const game = afterConquest().pass().pass().pass().landOn(11).choose('buy');
    expect(game.cash('boba')).toBe(1360);
  });

  it('BR-69: lapses with a skipped turn', () => {
    const game = afterConquest().edit(({ table }) => (table.players[0].lostTurns = 1));
    game.pass();
    expect(game.decision.seat).toBe('luke');
    expect(game.deed(11).claim).toBeNull();
  });

  it("BR-69: outlasts any number of other players' turns", () => {
    const game = afterConquest().nextOrder(1, 1, 6, 6).pass().pass().landOn(11);
    expect(game.deed(11).owner).toBe('boba');
  });
});
