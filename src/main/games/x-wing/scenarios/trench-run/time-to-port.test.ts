import { describe, expect, it } from 'vitest';
import { DEFAULT_MAP } from './maps';
import { movesTo, soonestWaves } from './time-to-port';

describe('MAP-7: the soonest round at the port', () => {
  it('is round 8 by any zone of the default map', () => {
    expect(soonestWaves(DEFAULT_MAP)).toEqual([8, 8, 8, 8, 8, 8]);
  });

  it.each([
    [330, 1],
    [330.0009, 1],
    [330.002, 2],
    [0, 0],
  ])('XW-2: a trench that starts at x = %d is %i moves away', (startX, moves) => {
    expect(movesTo({ ...DEFAULT_MAP, trench: { ...DEFAULT_MAP.trench, startX } }, 1)).toBe(moves);
  });
});
