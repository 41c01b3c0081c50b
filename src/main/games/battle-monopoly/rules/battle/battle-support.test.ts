import { LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { exchange, onEndor, onHoth, readyToAttack } from '../../testing/battles';
import { fleet } from '../../testing/scenario';

const attackOn = (target, luke, boba = onEndor(4, 4, 4)) =>
  readyToAttack({ boba, luke }).choose(`battle:endor:${target}`);
const owners = (game) => LOTS.hoth.map((lot) => game.deed(lot).owner);

describe('calling support', () => {
  it('BM-46: gives a further die, and exposes the supporting units', () => {
    const [alone, supported] = [attackOn(6, onHoth(1, 3, 3)), attackOn(6, onHoth(1, 3, 3))];
    expect(alone.decision).toMatchObject({ seat: 'luke', kind: 'support' });
    expect(exchange(alone, 'decline', [6, 6], [1, 1])).toEqual([12, 5]);
    expect(alone.fighters(LOTS.hoth)).toEqual([0, 3, 3]);
    expect(exchange(supported, 'support', [6, 6], [1, 1, 1])).toEqual([12, 6]);
    expect(supported.fighters(LOTS.hoth)).toEqual([1, 1, 1]);
  });

  it("BR-64: needs a unit on another of the defender's lots in that region", () => {
    const luke = { owns: { ...fleet(LOTS.hoth, [4, 0, 0]), ...fleet(LOTS.dagobah, [4, 4]) } };
    const game = readyToAttack({ boba: onEndor(4, 4, 4), luke });
    exchange(game, 'battle:endor:6', [1, 1], [1, 1]);
  });

  it('BR-59, BR-64: is offered before each exchange until called, and then lasts the combat', () => {
    const game = attackOn(6, onHoth(2, 2, 2));
    exchange(game, 'decline', [1, 1], [1, 1]);
    exchange(game.choose('press-on'), 'support', [1, 1], [1, 1, 1]);
    exchange(game, 'press-on', [1, 1], [1, 1, 1]);
    exchange(game, 'redirect:9', [1, 1], [1, 1, 1]);
  });

  it('BR-64: does not last into the next combat', () => {
    const game = attackOn(6, onHoth(2, 2, 2));
    exchange(game, 'support', [1, 1], [1, 1, 1]);
    game.choose('decline').pass().standOn(20).choose('battle:endor:6');
    expect(game.decision.kind).toBe('support');
  });

  it('BM-46, BR-96: the die goes with the last unit on another lot, though the region is still at stake', () => {
    const game = attackOn(9, onHoth(1, 0, 1));
    exchange(game, 'support', [1, 2], [1, 1, 1]);
    expect(game.fighters(LOTS.hoth)).toEqual([0, 0, 1]);
    exchange(game, 'press-on', [1, 2], [1, 1]);
    expect(owners(game)).toEqual([null, null, null]);
  });
});

describe('losing with support', () => {
  it('BM-47, BR-64: forfeits every lot there and no other, and only the target can be claimed', () => {
    const game = attackOn(8, { owns: { ...fleet(LOTS.hoth, [1, 1, 0]), 1: {} } });
    exchange(game, 'support', [3, 3], [1, 1, 1]);
    expect(owners(game)).toEqual([null, null, null]);
    expect(LOTS.hoth.map((lot) => game.deed(lot).claim?.binds)).toEqual([undefined, ['boba'], undefined]);
    expect(game.deed(1).owner).toBe('luke');
    expect(game.player('luke').lostLots).toEqual([]);
    expect(game.decision).toMatchObject({ seat: 'luke', kind: 'turn' });
  });

  it("BM-47: leaves the region's utility and another player's lot alone", () => {
    const game = readyToAttack({
      boba: onEndor(4, 4, 4),
      luke: { owns: { ...fleet([11, 13], [1, 1], { areMercs: true }), 12: {} } },
      han: { owns: [14] },
    });
    exchange(game.choose('battle:endor:11'), 'support', [3, 3], [1, 1, 1]);
    expect([11, 12, 13, 14].map((space) => game.deed(space).owner)).toEqual([null, 'luke', null, 'han']);
  });

  it('BR-64, BR-96: forfeits them even if the attacker died too, who then has no claim', () => {
    const game = attackOn(6, onHoth(1, 1, 0), { space: 6, ...onEndor(1, 1, 1) });
    exchange(game, 'support', [3, 3], [2, 2, 2]);
    expect(game.fighters(LOTS.endor)).toEqual([0, 0, 0]);
    expect(LOTS.hoth.map((lot) => game.deed(lot))).toMatchObject(Array(3).fill({ owner: null, claim: null }));
  });

  it('BM-48, BR-63: an emptied target is kept while a supporter lives', () => {
    const game = attackOn(6, onHoth(1, 1, 1));
    exchange(game, 'support', [3, 3], [1, 1, 1]);
    expect(game.fighters(LOTS.hoth)).toEqual([0, 0, 1]);
    expect(owners(game)).toEqual(['luke', 'luke', 'luke']);
  });
});

describe('regrouping', () => {
  /** An exchange in which the defender loses nothing, and then the attacker stops. */
  function afterDraw(target, luke, attackDice = [1, 1]) {
    const game = attackOn(target, luke);
    exchange(game, 'support', attackDice, [1, 1, 1]);
    return game.choose('decline');
  }

  it.each([
    [6, [0, 1, 3], [2, 1, 1]],
    [9, [3, 1, 0], [1, 1, 2]],
    [9, [4, 1, 0], [2, 1, 2]],
    [8, [0, 0, 1], [0, 1, 0]],
  ])('BM-48, BR-64: deals the survivors to %i first, then in board order: %j to %j', (target, before, after) => {
    const game = afterDraw(target, onHoth(...before));
    expect(game.decision).toMatchObject({ seat: 'luke', kind: 'regroup' });
    expect(game.choose('regroup').fighters(LOTS.hoth)).toEqual(after);
    expect(owners(game)).toEqual(['luke', 'luke', 'luke']);
  });

  it('BR-64: leaves them where they are if he declines', () => {
    expect(
      afterDraw(6, onHoth(0, 1, 3))
        .choose('decline')
        .fighters(LOTS.hoth),
    ).toEqual([0, 1, 3]);
  });

  it('BR-64: deals fighters and capitals separately, to mortgaged lots too', () => {
    const owns = { 6: { fighters: 4, capitals: 2 }, 8: { isMortgaged: true }, 9: {} };
    const game = afterDraw(8, { owns }, [1]).choose('regroup');
    expect(game.fighters(LOTS.hoth)).toEqual([1, 2, 1]);
    expect(LOTS.hoth.map((lot) => game.deed(lot).capitals)).toEqual([1, 1, 0]);
  });

  it('BR-64: deals mercs over his own lots only, and they stay mercs', () => {
    const game = afterDraw(9, { owns: { 6: { fighters: 3, areMercs: true }, 9: {} } }).choose('regroup');
    expect(game.fighters(LOTS.hoth)).toEqual([1, 0, 2]);
    expect(LOTS.hoth.map((lot) => game.deed(lot).areMercs)).toEqual([true, false, true]);
  });

  it('BR-64: starts with the lot last attacked', () => {
    const game = attackOn(6, onHoth(2, 1, 1));
    exchange(game, 'support', [1, 1], [1, 1, 1]);
    exchange(game, 'redirect:9', [1, 1], [1, 1, 1]);
    expect(game.choose('decline').choose('regroup').fighters(LOTS.hoth)).toEqual([1, 1, 2]);
  });

  it("BR-64, BR-67: is still offered after the attack has moved on to another player's lot", () => {
    const luke = { owns: { 6: { fighters: 3, areMercs: true }, 8: {} } };
    const game = readyToAttack({ boba: onEndor(4, 4, 4), luke, han: { owns: [9] } }).choose('battle:endor:8');
    exchange(game, 'support', [1, 1], [1, 1, 1]);
    exchange(game, 'redirect:9', [1, 1], [1]);
    expect(game.choose('decline').choose('regroup').fighters(LOTS.hoth)).toEqual([1, 2, 0]);
  });

  it('BR-64: is not offered without support', () => {
    const game = attackOn(6, onHoth(1, 4, 4));
    exchange(game, 'decline', [1, 1], [1, 1]);
    expect(game.choose('decline').decision).toMatchObject({ seat: 'luke', kind: 'turn' });
  });
});
