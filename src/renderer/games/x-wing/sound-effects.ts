// What the ships, their weapons and the station sound like.
import type { CardId } from '@shared/x-wing/table';
import { boom, brass, chime, clang, knock, whoosh } from '../../ui/sound-effects';
import { after, band, low, noise, reed, saw, scaled, series, square, tone } from '../../ui/sounds';
import type { Drone, Glide, Sound, Voice } from '../../ui/sounds';

/** `past` gives a pitch's glide as the ship flies by. */
type Engine = (past: (pitch: number) => Glide, length: number) => Sound;

const swell: Voice['swell'] = [0.3, 0.6];

/** Two rough saws that beat against each other in a narrow throat. */
const howl =
  (pitch: number): Engine =>
  (past, length) => [
    saw(past(pitch), length, 0.3, { swell, filter: band(past(pitch * 3), 3), wobble: [37, 70] }),
    saw(past(pitch * 1.06), length, 0.2, { swell, filter: band(past(pitch * 5), 4), wobble: [53, 90] }),
    noise(band(past(pitch * 4), 7), length, 0.7, { swell }),
  ];

/** A jet's rush over a growl, with a turbine's whine. */
const roar =
  (pitch: number): Engine =>
  (past, length) => [
    noise(low(past(pitch * 8), 4), length, 0.45, { swell }),
    saw(past(pitch), length, 0.1, { swell, filter: low(past(pitch * 6), 3), wobble: [29, 60] }),
    tone(past(pitch * 13), length, 0.015, { swell }),
  ];

const rumble =
  (pitch: number): Engine =>
  (past, length) => [
    ...[1, 1.09].map((beat) => saw(past(pitch * beat), length, 0.11, { swell, filter: low(past(pitch * 5), 5) })),
    noise(low(past(pitch * 6), 3), length, 0.6, { swell, wobble: [11, 500] }),
  ];

const X_WING = roar(105);
const ENGINES: Record<CardId, Engine> = {
  xwing: X_WING,
  ywing: roar(72),
  awing: roar(165),
  tiefighter: howl(390),
  tieinterceptor: howl(500),
  tieadvanced: howl(290),
  yt1300: rumble(48),
  firespray31: rumble(70),
};

/** A faster ship is higher and louder, and its pitch falls further as it passes. `climb` bends the end up or down. */
export function engine(chassis: CardId, speed: number, length: number, climb = 1): Sound {
  const [rate, fall] = [0.8 + speed * 0.08, 1 - speed * 0.06];
  const past = (pitch: number): Glide => [pitch * rate * 0.9, pitch * rate * 1.1, pitch * rate * fall * climb];
  return scaled(0.75 + speed * 0.07, (ENGINES[chassis] ?? X_WING)(past, length));
}

const TENSE_CHORD = [110, 165, 233];

/** Strings that tremble and climb. Each `stage` of the shot at the port starts where the last one ended. */
export function lift(stage: number, length: number): Sound {
  const [from, to] = [1.26 ** stage, 1.26 ** (stage + 1)];
  const rising: Voice['swell'] = [0.7, 0.85];
  return [
    ...TENSE_CHORD.map((pitch, index) =>
      saw([pitch * from, pitch * to], length, 0.06, {
        swell: rising,
        filter: low([500 * from, 2200 * to], 4),
        wobble: [6 + index, 18],
      }),
    ),
    noise(band([600 * from, 3000 * to], 3), length, 0.25, { swell: rising }),
  ];
}

export const SOUNDS = {
  turbolaser: [
    saw([520, 130, 62, 45], 0.42, 0.26, { filter: low([2400, 500, 160], 9), wobble: [48, 200] }),
    tone([95, 38], 0.35, 0.26),
    noise(low([2600, 250]), 0.2, 0.45),
  ],
  ion: [
    square([170, 640, 420], 0.45, 0.2, { filter: band([500, 3200, 1200], 3), wobble: [31, 600], swell: [0.1, 0.5] }),
    tone([340, 1280], 0.45, 0.1, { wobble: [173, 700], swell: [0.1, 0.4] }),
  ],
  warhead: [
    tone([170, 55], 0.18, 0.32),
    ...whoosh([450, 1900, 2800], 0.6, 0.55),
    saw([210, 520, 610], 0.6, 0.08, { filter: low(1500, 6), wobble: [17, 80], swell: [0.2, 0.5] }),
  ],
  impact: boom(0.3, 0.6),
  crackle: series([0, 0.05, 0.13, 0.18, 0.27], (arc) => [
    square(90 + arc * 23, 0.07, 0.6, { filter: band(3400 - arc * 400), wobble: [310, 900] }),
  ]),
  miss: whoosh([3600, 2200, 700], 0.3, 0.35),
  aim: [reed([620, 930], 0.14, 0.12, { swell: [0.3, 0.6] })],
  lock: series([0, 0.07, 0.14], (pip) => [
    square(pip < 2 ? 1047 : 1397, pip < 2 ? 0.05 : 0.2, 0.08, { filter: low(3200), swell: [0, 0.5] }),
  ]),
  token: knock(880, 0.7),
  shieldLost: [
    tone([1500, 620], 0.4, 0.17, { wobble: [410, 500] }),
    tone([2240, 950], 0.3, 0.07, { wobble: [23, 90] }),
    noise(band([6000, 2000], 4), 0.25, 0.4),
  ],
  shieldGained: [1, 1.5].map((fifth) =>
    tone([480 * fifth, 990 * fifth], 0.4, 0.09, { wobble: [14, 40], swell: [0.5, 0.6] }),
  ),
  hull: [...clang(155, 0.35), noise(low([1500, 220], 3), 0.2, 0.55)],
  critical: [
    ...clang(104, 0.7),
    saw([760, 330, 190], 0.45, 0.3, { filter: band([2300, 700], 4), wobble: [67, 400] }),
    ...series([0.3, 0.52], () => [square([740, 620], 0.17, 0.07, { filter: low(2000), swell: [0.1, 0.7] })]),
  ],
  alarm: series([0, 0.2, 0.4], () => [square([880, 660], 0.15, 0.08, { filter: low(2200), swell: [0.1, 0.6] })]),
  bomb: [...clang(230, 0.2, 0.8), ...after(0.15, ...chime([1568, 1568], 0.16, 0.08, 0.09))],
  kill: [...boom(1.2, 0.8), saw([900, 240, 70], 0.7, 0.14, { filter: band([1800, 300], 3), wobble: [27, 200] })],
  seismic: [
    ...boom(1.1, 0.6),
    ...[62, 63.5].map((pitch) => saw([pitch * 1.3, pitch, pitch], 1.2, 0.13, { filter: low([2600, 300, 120], 12) })),
  ],
  ejection: [
    ...clang(190, 0.25),
    noise(band([900, 5200], 1.2), 0.5, 0.5),
    tone([240, 1250], 0.7, 0.1, { wobble: [9, 120], swell: [0.15, 0.4] }),
  ],
  rock: [...knock(140), noise(low([700, 140], 2), 0.3, 0.4)],
  /** Stone on metal, and gravel after it. */
  strike: [
    ...clang(120, 0.4),
    ...boom(0.4, 0.5),
    ...series([0.1, 0.17, 0.27, 0.34], (chip) => [noise(band(2200 - chip * 330, 3), 0.06, 0.4)]),
  ],
  sweep: whoosh([220, 900, 260], 1, 0.5),
  initiative: chime([587, 880], 0.1, 0.5, 0.09),
  away: [
    tone([180, 1900], 0.6, 0.1, { swell: [0.6, 0.7] }),
    ...after(0.4, ...chime([784, 988, 1319], 0.08, 0.6, 0.07)),
  ],
  /** An open chord, which is neither major nor minor. */
  drawn: brass([98, 147, 196, 294], 2.2),
  round: [tone([74, 55], 0.7, 0.2), ...clang(220, 0.8, 0.4)],
  /** The lift's chord comes home, an octave up and in the major. */
  portHit: [...brass([220, 330, 440, 554], 1.6), ...chime([880, 1319, 1760], 0.07, 0.8, 0.07)],
  /** The lift's chord sags and goes dark. */
  portMissed: [
    ...TENSE_CHORD.map((pitch) =>
      saw([pitch * 1.6, pitch, pitch * 0.7], 1.2, 0.08, { filter: low([1500, 180]), swell: [0.03, 0.35] }),
    ),
    ...knock(90),
  ],
  triumph: [
    ...brass([131, 196, 262, 330], 0.6, 0.04),
    ...after(0.45, ...brass([98, 196, 294, 392, 494], 2, 0.04), ...chime([880, 740, 988], 0.2, 0.9, 0.07)),
  ],
  held: [...brass([55, 110, 165, 220, 262], 2.6), ...whoosh([200, 700, 250], 2.4, 0.5), ...boom(1.2, 0.35)],
} satisfies Record<string, Sound>;

/** The station's hum and its air. With tension it throbs faster, and two clashing notes come up over it. */
export const BED: Drone[] = [
  { wave: 'triangle', pitch: [55, 62], level: [0.021, 0.024], pulse: [0.11, 1.7], pan: 0 },
  { wave: 'triangle', pitch: [110.4, 124.7], level: [0.011, 0.013], pulse: [0.07, 0.85], pan: -0.5 },
  { wave: 'noise', pitch: [240, 620], level: [0.075, 0.075], pulse: [0.05, 0.2], pan: 0.4 },
  { wave: 'triangle', pitch: [330, 372], level: [0.002, 0.007], pulse: [0.13, 5], pan: 0.6 },
  { wave: 'sine', pitch: [350, 394], level: [0, 0.007], pulse: [0.17, 6.3], pan: -0.6 },
];
