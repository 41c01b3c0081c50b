// Sounds as plain data: what they are made of, and how they are placed in time and on the table.
import type { GameTypes } from '@shared/play';

/** In hertz. It glides through these, evenly spaced over the voice's length. */
export type Glide = [number, ...number[]];
export type Wave = 'sine' | 'triangle' | 'sawtooth' | 'square' | 'noise';
export type Room = 'open' | 'trench';

export interface Voice {
  wave: Wave;
  /** Noise has none but its filter's. */
  pitch: Glide;
  /** `q` is how much it rings. */
  filter?: { type: 'lowpass' | 'bandpass'; pitch: Glide; q: number };
  /** A slow one is a vibrato. A fast one is frequency modulation, which growls or sounds like metal. */
  wobble?: [hertz: number, cents: number];
  /** In seconds. */
  at: number;
  length: number;
  /** The shares of its length at which it is loudest, and at which it starts to die away. */
  swell?: [peak: number, fall: number];
  level: number;
  /** From -1 at the left to 1 at the right. */
  pan?: [from: number, to: number];
  room?: Room;
}

export type Sound = Voice[];

/** A figure when all is calm, and at the greatest tension. */
type Range = [calm: number, tense: number];

/** One endless layer of a bed. It swells and sinks `pulse` times a second. */
export interface Drone {
  wave: Wave;
  pitch: Range;
  level: Range;
  pulse: Range;
  pan: number;
}

export interface Moment<View> {
  /** As the event begins. */
  view: View;
  /** How long the event is shown at the chosen pace. */
  seconds: number;
  /** Motion is reduced. */
  isStill: boolean;
}

export interface Soundtrack<T extends GameTypes = GameTypes> {
  soundOf(event: T['event'], moment: Moment<T['view']>): Sound;
  bed: Drone[];
  /** From 0 to 1. */
  tensionOf(view: T['view']): number;
}

type Shaping = Pick<Voice, 'filter' | 'wobble' | 'swell'>;

const glide = (pitch: number | Glide): Glide => (typeof pitch === 'number' ? [pitch] : pitch);

const filter =
  (type: 'lowpass' | 'bandpass') =>
  (pitch: number | Glide, q = 1) => ({ type, pitch: glide(pitch), q });

export const [low, band] = [filter('lowpass'), filter('bandpass')];

const voice =
  (wave: Wave) =>
  (pitch: number | Glide, length: number, level: number, shaping: Shaping = {}): Voice => ({
    wave,
    pitch: glide(pitch),
    at: 0,
    length,
    level,
    ...shaping,
  });

export const [tone, reed, saw, square] = [voice('sine'), voice('triangle'), voice('sawtooth'), voice('square')];

export const noise = (through: Voice['filter'], length: number, level: number, shaping: Shaping = {}): Voice =>
  voice('noise')(1, length, level, { filter: through, ...shaping });

export const after = (seconds: number, ...voices: Sound): Sound =>
  voices.map((one) => ({ ...one, at: one.at + seconds }));

/** One sound at each of these times. */
export const series = (times: number[], soundAt: (index: number) => Sound): Sound =>
  times.flatMap((at, index) => after(at, ...soundAt(index)));

export const scaled = (gain: number, sound: Sound): Sound => sound.map((one) => ({ ...one, level: one.level * gain }));

export const lengthOf = (sound: Sound): number => Math.max(0, ...sound.map(({ at, length }) => at + length));

export interface Place {
  /** From 0 at the table's left edge to 1 at its right. */
  across: number;
  room: Room;
}

/** Nothing is wholly in one ear, which is tiring in headphones. */
const WIDEST_PAN = 0.8;

/** Puts a sound on the table. With `to` it travels there as it plays. It rings if either end is in the trench. */
export function placed(sound: Sound, from: Place, to = from): Sound {
  const whole = lengthOf(sound);
  const panAt = (time: number) => {
    const across = from.across + ((to.across - from.across) * time) / whole;
    return WIDEST_PAN * Math.max(-1, Math.min(1, across * 2 - 1));
  };
  const room = from.room === 'trench' ? from.room : to.room;
  return sound.map((one) => ({ ...one, room, pan: [panAt(one.at), panAt(one.at + one.length)] }));
}
