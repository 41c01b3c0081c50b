import { AT, LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { hothAgainstEndor } from '../../testing/battles';
import { fleet, scenario } from '../../testing/scenario';
import { STRONG_LEVELS, playingAs, reasonIn } from '../testing/play';

const HOTH_FLEET = { owns: fleet(LOTS.hoth, [4, 4, 4]) };

describe.each(STRONG_LEVELS)('%s at war', (level) => {
  const { pickIn } = playingAs(level);

  it('raids a dear property with cheap fighters, and not the other way round', () => {
    expect(pickIn(scenario({ luke: HOTH_FLEET, vader: { owns: [11, 39] } }).standOn(20))).toBe('battle:hoth:39');
    const dear = { owns: fleet(LOTS.endor, [3, 3, 3]) };
    expect(pickIn(scenario({ luke: dear, vader: { owns: [11] } }).standOn(20))).toBe('end');
  });

  it('prefers the property that it stands on, which it takes at once', () => {
    expect(pickIn(scenario({ luke: HOTH_FLEET, vader: { owns: [24, 39] } }).standOn(24))).toBe('battle:hoth:24');
  });

  it('does not throw a small fleet at a fortress', () => {
    const game = scenario({
      luke: { owns: fleet(LOTS.hoth, [1, 1, 1]) },
      vader: { owns: fleet(LOTS.endor, [4, 4, 4], { capitals: 1 }) },
    });
    expect(pickIn(game.standOn(20))).toBe('end');
  });

  it('calls support when that would save the region, and not when it would forfeit it', () => {
    expect(pickIn(hothAgainstEndor([2, 2, 2], [2, 3, 3]))).toBe('support');
    expect(pickIn(hothAgainstEndor([4, 4, 4], [0, 0, 1]))).toBe('decline');
  });

  it('attacks a weaker enemy, and leaves a stronger one alone', () => {
    const meeting = (attackGain: number) =>
      scenario({ han: { owns: [11], attackGain }, boba: { space: 13, attackGain: 2, defenseGain: 2 } }).landOn(11);
    expect(pickIn(meeting(6))).toBe('attack:boba');
    expect(pickIn(meeting(0))).toBe('end');
  });

  it('defends with its better figure', () => {
    const attacked = (target: 'artoo' | 'luke') =>
      pickIn(
        scenario({ boba: { owns: [11] }, [target]: { space: 13 } })
          .landOn(11)
          .choose(`attack:${target}`),
      );
    expect([attacked('artoo'), attacked('luke')]).toEqual(['defend', 'fight-back']);
  });

  it('spares its side under a side victory', () => {
    const game = scenario({ luke: HOTH_FLEET, han: { owns: [39] }, vader: {} }, { settings: { sideVictory: true } });
    expect(pickIn(game.standOn(AT.imperialPalace))).toBe('end');
  });
});

describe.each(STRONG_LEVELS)('%s and its side', (level) => {
  const { pickIn } = playingAs(level);

  it('spares an ally even when only one player can win', () => {
    const game = scenario({ luke: HOTH_FLEET, han: { owns: [39] }, vader: {} }).standOn(AT.imperialPalace);
    expect(pickIn(game)).toBe('end');
  });

  it('plays to win against its own side when no enemy is left', () => {
    expect(pickIn(scenario({ luke: HOTH_FLEET, han: { owns: [39] } }).standOn(20))).toBe('battle:hoth:39');
  });

  it('gives the exact odds as its reason', () => {
    // Han's 1D6 + 4, and 1 on his own lot, beats Artoo's 1D6 + 5 in 15 of 36, and loses to his 1D6 + 1 in 1.
    const game = scenario({ han: { owns: [11] }, artoo: { space: 13 } }).landOn(11);
    expect(reasonIn(game)).toBe(
      'The spoils of beating Artoo (at least 42%) outweigh the risk of a lost turn (at most 3%).',
    );
  });
});
