// The sounds that both games share.
import type { Side } from '@shared/play';
import { after, band, low, noise, reed, saw, scaled, series, square, tone } from './sounds';
import type { Glide, Sound } from './sounds';

export const chime = (pitches: number[], gap: number, length: number, level = 0.2): Sound =>
  pitches.flatMap((pitch, index) =>
    after(index * gap, tone(pitch, length, level), tone(pitch * 2.76, length / 3, level / 5)),
  );

/** Two saws a little out of tune for each note, under a filter that opens and closes, are much like horns. */
export const brass = (pitches: number[], length: number, level = 0.05): Sound =>
  pitches.flatMap((pitch) =>
    [0.997, 1.003].map((detune) =>
      saw(pitch * detune, length, level, { filter: low([pitch * 2, pitch * 7, pitch * 3]), swell: [0.1, 0.5] }),
    ),
  );

export const knock = (pitch: number, level = 1): Sound =>
  scaled(level, [reed([pitch, pitch * 0.7], 0.08, 0.3), noise(band(pitch * 4, 2), 0.04, 0.6)]);

/** The partials of a struck bar, which are not in tune with each other. */
export const clang = (pitch: number, length: number, level = 1): Sound =>
  scaled(level, [
    ...[1, 2.76, 5.4, 8.93].map((ratio, index) => tone(pitch * ratio, length / (1 + index / 2), 0.17 / (1 + index))),
    noise(band(2400), 0.05, 0.35),
  ]);

/** A crack, a ball of fire, a thump under it, and debris. */
export const boom = (length: number, level = 1): Sound =>
  scaled(level, [
    noise(band([3000, 700], 0.7), 0.12, 0.45),
    noise(low([2200, 420, 160, 80], 4), length, 0.75, { swell: [0.02, 0.15], wobble: [19, 500] }),
    tone([125, 48, 32], length, 0.3),
    ...series(
      [0.22, 0.37, 0.46, 0.64].map((share) => share * length),
      (piece) => [noise(band(2600 - piece * 430, 4), 0.09, 0.4 - piece * 0.07)],
    ),
  ]);

export const whoosh = (pitch: Glide, length: number, level = 0.7): Sound => [
  noise(band(pitch, 2), length, level, { swell: [0.4, 0.55] }),
];

/** The Rebels' guns bark, low and round. The Empire's are a thin, hard shriek. */
export const GUNS: Record<Side, Sound> = {
  rebels: [
    saw([1100, 330, 170, 120], 0.22, 0.24, { filter: low([2600, 900, 400], 7) }),
    tone([190, 70], 0.12, 0.2),
    noise(band(1200), 0.03, 0.3),
  ],
  imperials: [
    square([3100, 1500, 950, 720], 0.16, 0.24, { filter: band([4200, 1500], 1.2), wobble: [140, 260] }),
    saw([2300, 640], 0.14, 0.12),
    noise(band(5200), 0.03, 0.25),
  ],
};

/** Each bolt is tuned a little differently, so that a volley does not sound like a machine. */
export const volley = (gun: Sound, times: number[]): Sound =>
  series(times, (bolt) =>
    gun.map(({ pitch: [first, ...rest], ...one }) => ({ ...one, pitch: [first * (1 - (bolt % 3) * 0.09), ...rest] })),
  );

/** More would only be louder. */
const MOST_DICE = 4;
/** A die's bounces come closer together as it settles. */
const BOUNCES = [0.12, 0.44, 0.67, 0.83, 0.93];

/** Dice that are thrown now and bounce at these shares of `seconds`. Each has its own pitch, lag and place. */
export const dice = (count: number, seconds: number, bounces: readonly number[] = BOUNCES): Sound =>
  Array.from({ length: Math.min(count, MOST_DICE) }, (_, die) => {
    const times = bounces.map((share, bounce) => (share + ((die * (bounce + 2) * 0.037) % 0.11)) * seconds);
    const pan = (die % 2 ? 0.1 : -0.1) * die;
    return series(times, (bounce) => {
      const pitch = 1900 + ((die * 530 + bounce * 310) % 1300);
      const clack = [noise(band(pitch, 6), 0.035, 1.5), tone(pitch * 0.53, 0.03, 0.14), tone([260, 170], 0.05, 0.16)];
      return scaled(1 - bounce * 0.16, clack);
    }).map((one): Sound[number] => ({ ...one, pan: [pan, pan] }));
  }).flat();

/** It slides off the deck, and is snapped down after `seconds`. */
export const card = (seconds: number): Sound => [
  noise(band([1400, 5200], 0.8), 0.2, 0.2, { swell: [0.6, 0.7] }),
  ...after(seconds, noise(band(2800, 0.7), 0.04, 0.4), ...knock(210, 0.6)),
];

export const YOUR_TURN = chime([523, 698], 0.11, 0.5, 0.16);
