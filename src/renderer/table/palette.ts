export const COLOURS = {
  rebels: 0xff8447,
  imperials: 0x62b0ff,
  gold: 0xffd666,
  port: 0xff6fd0,
  text: 0xeef2f8,
  muted: 0x9aa7ba,
  danger: 0xff6b6b,
  green: 0x5fd68a,
  shield: 0x6fe3ff,
  ion: 0xb9a2ff,
  ink: 0x070a11,
  panel: 0x121a27,
  line: 0x2f394a,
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
