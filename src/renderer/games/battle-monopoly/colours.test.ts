import { describe, expect, it } from 'vitest';
import { COLOURS } from '../../table/palette';
import { PLAYER_COLOURS, REGION_COLOURS } from './colours';

/** Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB. */
const VISIONS = {
  'full colour vision': [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};
/** The two steps from linear RGB to OKLab, in which black and white are 1 apart. */
const TO_CONES = [0.412221, 0.536333, 0.051446, 0.211903, 0.6807, 0.107397, 0.088302, 0.281719, 0.629979];
const TO_LAB = [0.210454, 0.793618, -0.004072, 1.977998, -2.428592, 0.450594, 0.025904, 0.782772, -0.808676];

const times = (matrix, [a, b, c]) => [0, 3, 6].map((row) => matrix[row] * a + matrix[row + 1] * b + matrix[row + 2] * c);
const linear = (colour) =>
  [16, 8, 0]
    .map((shift) => ((colour >> shift) & 255) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));

function gap(vision, ...colours) {
  const [a, b] = colours.map((colour) => {
    const seen = times(vision, linear(colour)).map((level) => Math.min(1, Math.max(0, level)));
    return times(TO_LAB, times(TO_CONES, seen).map(Math.cbrt));
  });
  return Math.hypot(...a.map((level, axis) => level - b[axis]));
}

const leastGap = (vision, some, others) =>
  Math.min(
    ...Object.keys(some).flatMap((one) =>
      Object.keys(others).flatMap((other) => (one === other ? [] : gap(vision, some[one], others[other]))),
    ),
  );

it('measures black and white as 1 apart, and an orange and a green as alike only without green cones', () => {
  expect(gap(VISIONS.protanopia, 0, 0xffffff)).toBeCloseTo(1, 2);
  expect(gap(VISIONS['full colour vision'], 0xd06030, 0x709830)).toBeGreaterThan(0.15);
  expect(gap(VISIONS.deuteranopia, 0xd06030, 0x709830)).toBeLessThan(0.03);
});

describe.each(Object.entries(VISIONS))('with %s', (_, vision) => {
  it('every two owners differ', () => expect(leastGap(vision, PLAYER_COLOURS, PLAYER_COLOURS)).toBeGreaterThan(0.095));
  it('no owner is like a region', () => expect(leastGap(vision, PLAYER_COLOURS, REGION_COLOURS)).toBeGreaterThan(0.08));
});

it("an owner's colour is legible as text on a panel, and under dark text", () => {
  const brightness = (colour) => linear(colour).reduce((sum, level, axis) => sum + level * [0.2126, 0.7152, 0.0722][axis], 0.05);
  for (const colour of Object.values(PLAYER_COLOURS))
    for (const dark of [COLOURS.panel, COLOURS.ink]) expect(brightness(colour) / brightness(dark)).toBeGreaterThan(4.5);
});
