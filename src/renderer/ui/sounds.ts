// Sounds as plain data, and those that both games share.
import type { GameTypes } from '@shared/play';

export interface Soundtrack<T extends GameTypes = GameTypes> {
  soundOf(event: T['event'], isStill: boolean): Sound;
}

export interface Voice {
  /** Noise is low-pass filtered at the pitch. */
  wave: 'sine' | 'triangle' | 'noise';
  /** In hertz, gliding from the first to the second. */
  pitch: [from: number, to: number];
  /** In seconds. */
  at: number;
  length: number;
  attack: number;
  level: number;
}

export type Sound = Voice[];

const voice =
  (wave: Voice['wave']) =>
  (pitch: number | Voice['pitch'], length: number, level: number, attack = 0.006): Voice => ({
    wave,
    pitch: typeof pitch === 'number' ? [pitch, pitch] : pitch,
    at: 0,
    length,
    attack,
    level,
  });

export const [tone, reed, noise] = [voice('sine'), voice('triangle'), voice('noise')];

export const after = (seconds: number, ...voices: Sound): Sound =>
  voices.map((one) => ({ ...one, at: one.at + seconds }));

export const lengthOf = (sound: Sound): number => Math.max(0, ...sound.map(({ at, length }) => at + length));

export const chime = (pitches: number[], gap: number, length: number, level = 0.2): Sound =>
  pitches.flatMap((pitch, index) =>
    after(index * gap, tone(pitch, length, level), tone(pitch * 2, length / 2, level / 5)),
  );

export const chord = (pitches: number[], length: number): Sound =>
  pitches.map((pitch) => reed(pitch, length, 0.12, 0.25));

export const knock = (pitch: number, level = 1): Sound => [
  reed([pitch, pitch * 0.7], 0.07, 0.3 * level, 0.003),
  noise(3200, 0.035, 0.25 * level, 0.003),
];

export const boom = (length: number, level = 1): Sound => [
  noise([1600, 120], length, 0.6 * level, 0.01),
  tone([120, 42], length, 0.28 * level, 0.01),
];

export const zap = (pitch: number): Sound => [reed([pitch, pitch * 0.62], 0.1, 0.26), noise([4200, 900], 0.06, 0.12)];

export const DICE = [0.17, 0.29, 0.4, 0.47].flatMap((at, bounce) =>
  after(at, ...knock(760 + ((bounce * 130) % 300), 1.1 - bounce * 0.17)),
);
export const CARD = [noise([900, 4500], 0.22, 0.25, 0.12), ...after(0.24, ...knock(330, 0.7))];
export const YOUR_TURN = chime([523, 698], 0.11, 0.4, 0.14);
