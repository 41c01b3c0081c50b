import { describe, expect, it } from 'vitest';
import { edgeAt, flushWithEdge, stripAlong } from './laying-out';

const TABLE = { width: 900, height: 600 };

describe('pointing at an edge', () => {
  it.each([
    [{ x: 40, y: 300 }, 'left'],
    [{ x: -60, y: 300 }, 'left'],
    [{ x: 880, y: 70 }, 'right'],
    [{ x: 450, y: 640 }, 'top'],
    [{ x: 830, y: 20 }, 'bottom'],
    [{ x: 450, y: 300 }, undefined],
    [{ x: -400, y: 300 }, undefined],
  ])('takes %o for %s', (point, edge) => expect(edgeAt(TABLE, point)).toBe(edge));
});

describe('a large base in its strip', () => {
  const placed = (x: number, heading: number, edge: 'left' | 'right' = 'left') =>
    flushWithEdge({ x, y: 200, heading }, TABLE, stripAlong(TABLE, edge)).x;

  it('touches the edge once it is turned too wide to fit', () => {
    expect(placed(70, 45)).toBeCloseTo(40 * Math.SQRT2, 9);
    expect(placed(880, 135, 'right')).toBeCloseTo(900 - 40 * Math.SQRT2, 9);
  });

  it('is kept inside the strip while it fits', () =>
    expect([10, 50, 90].map((x) => placed(x, 0))).toEqual([40, 50, 60]));

  it('is let go once it is dragged out of the strip', () => expect(placed(130, 45)).toBe(130));
});
