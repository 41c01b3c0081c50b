import { z } from 'zod';
import { ROUTINES } from './play';

export const PACES = ['slow', 'normal', 'fast', 'instant'] as const;
export type Pace = (typeof PACES)[number];

/** How long events take at each pace, against the normal one. */
export const TIME_FACTOR: Record<Pace, number> = { slow: 1.7, normal: 1, fast: 0.35, instant: 0 };

/** Whether pieces travel or just appear. `system` follows the computer's own setting for reduced motion. */
export const MOTIONS = ['system', 'full', 'reduced'] as const;

/** A field with a default is one that older saves lack. */
export const settingsSchema = z.strictObject({
  pace: z.enum(PACES),
  /** Which kinds of routine choice are made for a person. */
  routine: z.record(z.enum(ROUTINES), z.boolean()),
  motion: z.enum(MOTIONS).default('system'),
  volume: z.number().min(0).max(1).default(0.5),
  /** Whether a quiet bed of sound plays under a game. */
  ambience: z.boolean().default(true),
});
export type Settings = z.infer<typeof settingsSchema>;
export const DEFAULT_SETTINGS = settingsSchema.parse({
  pace: 'normal',
  routine: { order: true, turrets: true, dice: true },
});
