import { randomInt } from 'node:crypto';
import { isKeyed } from '@engine/chance';
import type { Game } from '@engine/game';
import type { Origin } from '@engine/match';
import { MAX_SEED } from '@shared/play';
import type { SavedGame } from '../storage/saved-game';
import { TABLE_MARKS, tableChoice } from '../storage/steps';
import { unseenChance } from '../storage/unseen-chance';

/** A game whose dice and decks nobody can foresee. Its seed decides only what everyone sees as the table is laid. */
export const unseenOrigin = (game: Game, setup: unknown): Origin => ({
  game,
  setup,
  seed: randomInt(MAX_SEED),
  chance: unseenChance(),
});

/** For a seeded game that guests are about to join, since they could find its seed from its rolls. */
export function redrawIfForeseeable({ match, notes }: SavedGame): void {
  const chance = match.game.hidden.chanceIn(match.position.state);
  if (match.result || isKeyed(chance) || chance.script) return;
  match.redraw(tableChoice(match.seats, 'fresh-chance'), unseenChance(), TABLE_MARKS);
  notes.add({
    kind: 'remark',
    text: 'For guests, the game has new dice that nobody can foresee, and its unseen cards are shuffled again.',
  });
}
