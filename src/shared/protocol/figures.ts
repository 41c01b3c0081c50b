// The library's requests about a board's corrected figures.
import { z } from 'zod';
import type { CardFace } from '../battle-monopoly/aids';
import type { PrintedCard } from '../battle-monopoly/correctable';
import { correctionsSchema } from '../battle-monopoly/corrections';
import type { Edition } from '../battle-monopoly/edition';
import { droppedFile } from './parts';

const edition = z.strictObject({ figures: correctionsSchema.optional() });

export const figureSchemas = {
  /** Battle Monopoly's cards as printed, each with its face under these corrections. */
  correctableCards: edition,
  /** Reads a dropped file, or asks for one. It keeps nothing. */
  readFigures: z.strictObject({ dropped: droppedFile.optional() }),
  exportFigures: edition,
};

export interface FigureReplies {
  correctableCards: (PrintedCard & { face: CardFace })[];
  /** These two are null if the dialog was cancelled. */
  readFigures: { file: string; edition: Edition } | null;
  exportFigures: string | null;
}
