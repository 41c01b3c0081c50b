// What the owners of a real set have corrected. It holds only what differs from the figures in board.ts and on the cards.
import { z } from 'zod';
import { keyed, object, whole } from '../schema-parts';
import { REGIONS, SPACES, STARSHIP_RENTS, UTILITY_FACTORS } from './board';
import { CARD_KEYS } from './card-ids';

export const MAX_NAME = 30;
export const FIGURES_TOO_LARGE = 'it is over 1 MB, and a figures file is a few kilobytes';
const RENT_LEVELS = 6;

export type Range = readonly [min: number, max: number];
export const RANGES = {
  money: [0, 10_000],
  /** Units that cost next to nothing could be built without end. */
  build: [10, 10_000],
  timesDice: [1, 100],
  percent: [0, 100],
} as const satisfies Record<string, Range>;
export type Measure = keyof typeof RANGES;

/** Each kind of amount that a card can have. */
export const CARD_AMOUNTS = {
  collect: { label: 'Collect', measure: 'money' },
  pay: { label: 'Pay', measure: 'money' },
  perFighter: { label: 'Each fighter', measure: 'money' },
  perCapital: { label: 'Each capital ship', measure: 'money' },
  timesDice: { label: 'Times the dice', measure: 'timesDice' },
  bounty: { label: 'Bounty', measure: 'money' },
  perPip: { label: 'Bill per pip', measure: 'money' },
  percent: { label: 'Tax', measure: 'percent' },
  price: { label: 'Price', measure: 'money' },
} as const;
export type CardAmount = keyof typeof CARD_AMOUNTS;
export type CardAmounts = Partial<Record<CardAmount, number>>;

/** Controls, and the marks that would turn the rest of a sentence round or hide in a name. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u200b\ufeff]/u;

function schema() {
  const name = z
    .string()
    .max(MAX_NAME)
    .refine((text) => text.trim() !== '' && !UNPRINTABLE.test(text), 'a name must be one line of plain text');
  const within = (range: Range) => whole(...range);
  const money = within(RANGES.money);
  const some = <Shape extends z.core.$ZodShape>(shape: Shape) => object(shape).partial();
  const each = <Value extends z.ZodType>(keys: string[], value: Value) =>
    keyed(z.record(z.string().pipe(z.enum(keys)), value), keys.length);
  const amounts = Object.fromEntries(
    Object.entries(CARD_AMOUNTS).map(([amount, { measure }]) => [amount, within(RANGES[measure])]),
  ) as Record<CardAmount, z.ZodInt>;
  return some({
    spaces: each(SPACES.map(String), some({ name, price: money, rents: z.array(money).length(RENT_LEVELS) })),
    /** Units move between a region's lots, so they all have one building cost. */
    regions: each(REGIONS, some({ name, build: within(RANGES.build) })),
    starshipRents: z.array(money).length(STARSHIP_RENTS.length),
    utilityFactors: z.array(within(RANGES.timesDice)).length(UTILITY_FACTORS.length),
    cards: each(CARD_KEYS, some({ title: name, ...amounts })),
  });
}

/** Built on first use, since most games have none. */
export const correctionsSchema = z.lazy(schema);
export type Corrections = z.infer<typeof correctionsSchema>;
