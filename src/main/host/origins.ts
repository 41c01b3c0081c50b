import { randomInt } from 'node:crypto';
import type { Game } from '@engine/game';
import type { Origin } from '@engine/match';
import { MAX_SEED } from '@shared/play';
import { unseenChance } from '../storage/unseen-chance';

/** A game whose dice and decks nobody can foresee. Its seed decides only what everyone sees as the table is laid. */
export const unseenOrigin = (game: Game, setup: unknown): Origin => ({
  game,
  setup,
  seed: randomInt(MAX_SEED),
  chance: unseenChance(),
});
