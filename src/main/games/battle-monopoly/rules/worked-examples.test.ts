import { LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { fleet, scenario } from '../testing/scenario';

describe('the worked examples', () => {
  it('BX-1: players tied for order roll again among themselves', () => {
    const game = scenario({ luke: {}, vader: {}, han: {}, boba: {} }).pass().pass().pass();
    game.nextOrder(3, 4, 5, 2, 6, 5, 1, 1, 2, 2, 6, 3).pass();
    expect(game.table.order).toEqual(['han', 'vader', 'luke', 'boba']);
  });

  it('BX-2: a doubles roll keeps the dice of the space where the turn began', () => {
    const game = scenario({ luke: { space: 20 }, vader: {} });
    game.stack('IA-38').roll([3, 3]).choose('buy');
    expect(game.player('luke')).toMatchObject({ space: 26, cash: 1240, items: ['IA-38'] });
    expect(game.options).not.toContain('roll:1');
    game.roll([1, 4]).choose('decline');
    expect(game.player('luke').space).toBe(31);
    expect(game.deed(31).owner).toBeNull();
  });

  it('BX-8: Vader takes Echo Base and breaks Hoth', () => {
    const game = scenario({
      vader: { owns: fleet(LOTS.deathStar, [3, 3, 3]) },
      luke: { owns: fleet(LOTS.hoth, [2, 2, 2]) },
    });
    game.standOn(27).choose('battle:deathStar:6').dice(2, 3, 4, 3).choose('decline');
    const [{ attack, defence }] = game.eventsOf('exchanged');
    expect([attack.roll.total, defence.roll.total]).toEqual([8, 10]);
    expect(game.fighters(LOTS.deathStar)).toEqual([2, 2, 2]);
    expect(game.deed(6)).toMatchObject({ owner: null, claim: { binds: ['vader'] } });
    expect(game.player('luke').lostLots).toEqual([6]);
  });
});
