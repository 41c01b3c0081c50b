import { LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { exchange, lastExchange, onEndor, onHoth, readyToAttack } from '../../testing/battles';
import { propose } from '../../testing/dealings';
import { fleet, scenario } from '../../testing/scenario';

const fightersLost = (game) => [lastExchange(game).attack.lost.fighters, lastExchange(game).defence.lost.fighters];

describe('the worked examples of Property Combat', () => {
  const deathStarAgainstHoth = () =>
    readyToAttack({
      vader: { space: 27, owns: fleet(LOTS.deathStar, [3, 3, 3]) },
      luke: { owns: { ...onHoth(2, 2, 2).owns, 25: {} } },
    });

  it('BX-8: Vader takes Echo Base and breaks Hoth', () => {
    const game = deathStarAgainstHoth().choose('battle:deathStar:6');
    expect(exchange(game, 'decline', [2, 3], [4, 3])).toEqual([8, 10]);
    expect(fightersLost(game)).toEqual([3, 2]);
    expect(game.fighters(LOTS.deathStar)).toEqual([2, 2, 2]);
    expect(game.deed(6)).toMatchObject({ owner: null, claim: { binds: ['vader'] } });
    expect(game.player('luke').lostLots).toEqual([6]);
  });

  it('BX-8: against the X-Wing instead, the same 8 wins a claim, and one die of 4 kills one', () => {
    const game = deathStarAgainstHoth();
    expect(exchange(game, 'battle:deathStar:25', [2, 3], [4])).toEqual([8, 4]);
    expect(game.fighters(LOTS.deathStar)).toEqual([2, 3, 3]);
    expect(game.deed(25)).toMatchObject({ owner: null, claim: { binds: ['vader'] } });
  });

  it('BX-9: with support Luke keeps all of Hoth, and may redistribute', () => {
    const game = deathStarAgainstHoth().choose('battle:deathStar:6');
    expect(exchange(game, 'support', [2, 3], [4, 3, 2])).toEqual([8, 12]);
    expect(fightersLost(game)).toEqual([4, 2]);
    expect(game.choose('decline').fighters(LOTS.deathStar)).toEqual([1, 2, 2]);
    expect(game.fighters(LOTS.hoth)).toEqual([1, 1, 2]);
    expect(game.choose('regroup').fighters(LOTS.hoth)).toEqual([2, 1, 1]);
    expect(LOTS.hoth.map((lot) => game.deed(lot).owner)).toEqual(['luke', 'luke', 'luke']);
  });

  describe("BX-10: Boba attacks Leia's Imperial Palace", () => {
    const declared = (palace) =>
      readyToAttack({ boba: onEndor(4, 4, 4), leia: { owns: { 37: { capitals: 1 }, 39: palace } } }).choose(
        'battle:endor:39',
      );

    it('and needs two exchanges for a fighter and a Falcon', () => {
      const game = declared({ fighters: 1, capitals: 1 });
      expect(exchange(game, 'decline', [6], [1, 2])).toEqual([6, 8]);
      expect(fightersLost(game)).toEqual([2, 1]);
      expect(game.deed(39)).toMatchObject({ owner: 'leia', fighters: 0, capitals: 1 });
      expect(exchange(game.choose('press-on'), 'decline', [4], [5, 5])).toEqual([4, 15]);
      expect(fightersLost(game)).toEqual([5, 0]);
      expect(game.fighters(LOTS.endor)).toEqual([1, 2, 2]);
      expect(game.deed(39)).toMatchObject({ owner: null, capitals: 0, claim: { binds: ['boba'] } });
    });

    it('the Falcon on 37 alone gives her the +2, and another 2 in support', () => {
      expect(exchange(declared({ fighters: 1 }), 'decline', [1, 1], [1, 2])[1]).toBe(3 + 3 + 2);
      expect(exchange(declared({ fighters: 1 }), 'support', [1], [1, 2, 1])[1]).toBe(4 + 3 + 2 + 2);
    });
  });

  it('BX-11: Chewie hires three mercs, takes 21 with them, and later has regulars 0/1/1', () => {
    const game = scenario({ chewie: { owns: [16] }, boba: { owns: [18, 19, 21] } }, { isBlackMarketOpen: true });
    game.choose('hireMerc:16').choose('hireMerc:16').choose('hireMerc:16');
    expect([game.cash('chewie'), game.aids.rents[16].amount]).toEqual([900, 550]);

    expect(exchange(game.standOn(20), 'battle:yavin:21', [1, 2], [4])).toEqual([3, 5]);
    expect([game.cash('chewie'), game.deed(16).fighters, game.deed(21).owner]).toEqual([250, 2, null]);

    propose(game, 'chewie', { properties: [18, 19] }).choose('accept');
    expect(game.fighters(LOTS.yavin)).toEqual([0, 1, 1]);
    expect(LOTS.yavin.some((lot) => game.deed(lot).areMercs)).toBe(false);
  });
});
