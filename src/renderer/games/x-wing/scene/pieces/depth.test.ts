import { expect, test } from 'vitest';
import { OPACITY, opacityAmong } from './depth';

const piece = (id, x, isSunken) => ({
  ship: { id },
  spot: { x, y: 0, rotation: 0, size: isSunken ? 34 : 50 },
  isSunken,
});
const PIECES = [piece('under', 0, true), piece('over', 12, false), piece('beside', 62, false)];
const opacities = (...mattering) => PIECES.map(opacityAmong(PIECES, mattering));

test('a ship in the trench is shaded until it matters, and is then seen through the one over it', () => {
  expect(opacities(null)).toEqual([OPACITY.shaded, 1, 1]);
  expect(opacities('under')).toEqual([1, OPACITY.veiled, 1]);
});

test('a ship that matters is never seen through', () => {
  expect(opacities('under', 'over')).toEqual([1, 1, 1]);
});
