// What a game says of its quick game: one person against the computer, started with one press.
import type { Level, Side } from '@shared/play';
import type { Request } from '@shared/protocol/messages';
import type { ComponentType } from 'react';

export interface QuickChoice {
  /** The person's. */
  side: Side;
  /** The computer's. */
  level: Level;
  /** The id of one of the game's `sizes`. */
  size: string;
}

/** Home loads every game's, so `request` imports whatever is large. */
export interface QuickGame {
  /** What the size is a measure of, such as "Points a side". */
  sizeTitle: string;
  /** From the smallest. `label` is for a small button, and `words` stand alone on Home's: "100" and "100 points". */
  sizes: {
    id: string;
    label: string;
    words: string;
    /** For a size whose name does not explain it. */
    note?: string;
  }[];
  usualSize: string;
  /** Says how the chosen game is expected to lean. */
  Outlook?: ComponentType<QuickChoice>;
  request(choice: QuickChoice): Request<'newGame'> | Promise<Request<'newGame'>>;
}
