// What the board, its money and its fights sound like.
import { boom, brass, chime, clang, knock, whoosh } from '../../ui/sound-effects';
import { after, band, low, noise, reed, saw, series, square, tone, type Drone, type Sound } from '../../ui/sounds';

/** A larger sum is more credits. They rise in pitch as they come in, and fall as they go out. */
export function credits(amount: number, isIncome: boolean, seconds: number): Sound {
  const count = Math.min(7, 2 + Math.floor(Math.sqrt(amount) / 4));
  const times = Array.from({ length: count }, (_, coin) => (seconds * (coin + (coin % 2) * 0.25)) / count);
  return series(times, (coin) => {
    const pitch = 1900 * (isIncome ? 1.06 : 0.95) ** coin;
    return [tone(pitch, 0.2, 0.1), tone(pitch * 1.51, 0.13, 0.06), noise(band(6500, 3), 0.025, 0.3)];
  });
}

/** Two saws a hair apart buzz, and rise as the blade is swung. */
export const sabre = (pitch: number, length: number): Sound =>
  [1, 1.025].map((beat) =>
    saw([pitch * beat * 0.6, pitch * beat, pitch * beat * 1.35, pitch * beat, pitch * beat * 1.25], length, 0.07, {
      filter: low([2400, 500, 1500, 500, 1300], 6),
      swell: [0.08, 0.8],
    }),
  );

export const SOUNDS = {
  jump: [...whoosh([300, 900, 5000], 0.6), saw([70, 140, 880], 0.6, 0.07, { filter: low(1800, 6), swell: [0.7, 0.8] })],
  /** A hammer falls twice on the sale. */
  deed: series([0, 0.13], (blow) => [...knock(250 - blow * 40, 0.8 + blow * 0.3), tone([130, 70], 0.14, 0.14)]),
  /** A hand bell calls the room to the sale. */
  auction: chime([1319, 1568, 1319, 1568], 0.09, 0.35, 0.1),
  pass: knock(190, 0.6),
  gavel: [...knock(170, 1.3), tone([110, 55], 0.22, 0.22), noise(low([2600, 300]), 0.12, 0.4)],
  /** A clock strikes. */
  timeUp: series([0, 0.5, 1], () => clang(196, 0.9, 0.6)),
  offer: chime([587, 784], 0.1, 0.3, 0.13),
  agreed: chime([587, 740, 880], 0.08, 0.5, 0.13),
  refused: series([0, 0.15], (note) => [square(196 - note * 40, 0.14, 0.1, { filter: low(900), swell: [0, 0.6] })]),
  ability: [...chime([587, 880, 1175], 0.06, 0.5, 0.1), ...whoosh([1500, 6000], 0.4, 0.15)],
  /** The door rattles along its track, slams and is bolted. */
  jailed: [
    noise(band([500, 1100], 4), 0.3, 0.7, { wobble: [26, 700], swell: [0.5, 0.9] }),
    ...after(0.28, ...clang(98, 1, 1.2), tone([90, 45], 0.3, 0.25)),
    ...after(0.55, ...knock(520, 0.7)),
  ],
  freed: [...knock(520), ...whoosh([700, 3600], 0.35, 0.4), ...after(0.2, ...chime([659, 988], 0.09, 0.4, 0.12))],
  clash: [
    noise(band([4200, 1400], 1.5), 0.25, 0.55, { wobble: [70, 900] }),
    square([1250, 420], 0.22, 0.1, { wobble: [233, 900], filter: low(4500) }),
    tone([150, 80], 0.12, 0.18),
  ],
  blow: [...knock(130), noise(low([1800, 200]), 0.18, 0.5)],
  alarm: series([0, 0.36], () => [
    saw([196, 330, 349], 0.32, 0.22, { filter: band(900, 1.5), swell: [0.15, 0.8] }),
    reed([98, 165, 175], 0.32, 0.1, { swell: [0.15, 0.8] }),
  ]),
  fleet: [
    ...[49, 52].map((pitch) => saw([pitch, pitch * 1.2], 1.2, 0.07, { filter: low(260, 5), swell: [0.4, 0.6] })),
    ...whoosh([250, 900, 400], 1.2, 0.4),
  ],
  battleEnded: [...brass([147, 220, 294], 0.9), tone([98, 60], 0.5, 0.18)],
  /** The power runs down, and the last credits roll away. */
  bankrupt: [
    saw([330, 150, 41], 1.5, 0.14, { filter: low([2200, 600, 110], 8), wobble: [7, 50], swell: [0.02, 0.55] }),
    ...after(0.15, ...credits(400, false, 0.9)),
    ...after(1.2, ...boom(0.8, 0.5)),
  ],
  victory: [
    ...brass([117, 233, 294, 349], 0.55, 0.04),
    ...after(0.4, ...brass([87, 175, 262, 349, 440], 2, 0.04), ...chime([1047, 880, 1175, 1397], 0.14, 0.6, 0.07)),
  ],
} satisfies Record<string, Sound>;

/** An open chord that breathes slowly. In a battle its top note sinks to the minor, and its root throbs. */
export const BED: Drone[] = [
  { wave: 'triangle', pitch: [87.3, 87.3], level: [0.013, 0.024], pulse: [0.06, 1.4], pan: 0 },
  { wave: 'sine', pitch: [130.8, 130.8], level: [0.011, 0.012], pulse: [0.083, 0.3], pan: -0.5 },
  { wave: 'sine', pitch: [220, 207.7], level: [0.006, 0.011], pulse: [0.047, 0.4], pan: 0.5 },
  { wave: 'noise', pitch: [420, 300], level: [0.027, 0.06], pulse: [0.04, 0.15], pan: -0.2 },
];

/** Each bid rings higher than the last. */
export const bidding = (bids: number): Sound => chime([523 * 1.122 ** bids, 784 * 1.122 ** bids], 0.07, 0.3, 0.13);
