export const COLOURS = {
  rebels: 0xff8a4c,
  imperials: 0x5cb2ff,
  gold: 0xffd866,
  port: 0xff7ad1,
  text: 0xe8edf5,
  muted: 0x96a1b5,
  danger: 0xff6b6b,
  green: 0x5fd68a,
  shield: 0x7fe3e0,
  ion: 0xb9a2ff,
  ink: 0x0b0f16,
  panel: 0x121823,
  line: 0x2a3446,
} as const;

const hex = (figure: number, digits: number) => Math.round(figure).toString(16).padStart(digits, '0');

export const css = (colour: number, alpha = 1): string =>
  `#${hex(colour, 6)}${alpha < 1 ? hex(Math.max(0, alpha) * 255, 2) : ''}`;

/** That share of the way from one colour to another. */
export const blend = (from: number, to: number, share: number): number =>
  [16, 8, 0].reduce((sum, shift) => {
    const [a, b] = [(from >> shift) & 255, (to >> shift) & 255];
    return sum | (Math.round(a + (b - a) * share) << shift);
  }, 0);
