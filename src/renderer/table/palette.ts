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

export const css = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
