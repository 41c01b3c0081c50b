// Squads of a player's own (TR-42, XW-37).
import { z } from 'zod';
import type { Side } from '../play';

/** TR-42, for each seat. Proton Torpedoes are free. */
export const POINTS_LIMIT: Record<Side, number> = { rebels: 100, imperials: 70 };

/** What a squad is held to: a dogfight's total at printed costs (DF-2) or, without one, a Trench Run seat's limit. */
export interface Budget {
  points?: number;
}

export const limitFor = (side: Side, { points }: Budget): number => points ?? POINTS_LIMIT[side];

export const MAX_SQUAD_NAME = 80;
/** Far more than any legal squad has, so that an illegal one can still be opened and trimmed. */
export const MAX_SQUAD_SHIPS = 40;
export const MAX_SHIP_UPGRADES = 20;

const cardId = z.string().min(1).max(80);

/** Its shape alone: whether its cards exist and fit is for the main process to say. */
export const squadSchema = z.strictObject({
  name: z.string().max(MAX_SQUAD_NAME),
  side: z.enum(['rebels', 'imperials']),
  ships: z
    .array(z.strictObject({ pilot: cardId, upgrades: z.array(cardId).max(MAX_SHIP_UPGRADES) }))
    .max(MAX_SQUAD_SHIPS),
});
export type Squad = z.infer<typeof squadSchema>;
export type Member = Squad['ships'][number];

export interface Verdict {
  /** By printed costs. */
  points: number;
  /** With Proton Torpedoes free. */
  scenarioPoints: number;
  /** A sentence for each reason that it cannot be played. */
  problems: string[];
}

export interface SavedSquad extends Verdict {
  id: number;
  squad: Squad;
  /** Each ship's pilot, by printed name. */
  pilots: string[];
  /** It is legal in a dogfight of the usual total, whatever it was judged for. */
  fitsDogfight: boolean;
}

/** What became of one squad in a file or a pasted text. */
export type SquadReading =
  | { ok: true; squad: Squad }
  | {
      ok: false;
      name: string;
      cause: 'second-edition' | 'faction' | 'later-cards' | 'unknown-cards' | 'link' | 'not-a-squad';
      /** Names the cause and the cards. */
      message: string;
      /** XWS ids. */
      unsupported: string[];
      /** The squad less those cards, when they are all upgrades. */
      withoutThem: Squad | null;
    };
