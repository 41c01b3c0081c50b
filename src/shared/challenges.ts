// What the saves and the screens know of a challenge, whatever its game.
import { z } from 'zod';

export const GRADES = ['bronze', 'silver', 'gold'] as const;
export type Grade = (typeof GRADES)[number];

/** A win's grade, and the round that it came in. */
export const bestSchema = z.strictObject({ grade: z.enum(GRADES), rounds: z.int().min(0) });
export type Best = z.infer<typeof bestSchema>;

export const rankOf = (grade: Grade | null | undefined): number => (grade ? GRADES.indexOf(grade) : -1);

/** One try at a challenge. */
export interface Attempt {
  /** Over all tries, this one included. */
  best: Best | null;
  /** A whole sentence, if this try cannot set a best. */
  whyNotKept: string | null;
  /** The title of the challenge that follows it. */
  next: string | null;
}
