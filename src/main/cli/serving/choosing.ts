// Which game `serve` puts on the table: the one that it served last, one that was left unfinished, or a new one.
import type { Game } from '@engine/game';
import type { Origin } from '@engine/match';
import { Refusal } from '@engine/refusal';
import { LEVELS, type Level, type Seat, type SeatId } from '@shared/play';
import { listed } from '@shared/words';
import { z } from 'zod';
import { ownTitleIn } from '../../games/registry';
import { readJson } from '../../storage/failures';
import type { SavedGames } from '../../storage/saved-games';
import { latestUnfinished, type Saves } from '../saves';
import { hasSetupFlags, setupFrom, type SetupFlags } from '../setup';

export type Computers = Record<SeatId, Level>;

export interface GameFlags extends SetupFlags {
  seed?: number;
  computer?: Computers;
  next?: true;
}

const SETTING = 'served';

const wishSchema = z.object({
  setup: z.unknown(),
  seed: z.int().optional(),
  computers: z.record(z.string(), z.enum(LEVELS)),
});
/** A game that has yet to begin. */
export type Wish = z.infer<typeof wishSchema>;

const servedSchema = z.object({
  game: z.string(),
  title: z.string().optional(),
  branch: z.int().optional(),
  wish: wishSchema.optional(),
});

export type Chosen = { wish: Wish; isResumed: boolean } | { branch: number; computers: Computers; keepsDice: boolean };

export const noteServed = (
  { sql }: SavedGames,
  { game, setup }: Pick<Origin, 'game' | 'setup'>,
  served: { branch: number } | { wish: Wish },
): void => sql.setSetting(SETTING, { game: game.id, title: ownTitleIn(setup), ...served });

export const wishFrom = (game: Game, { seed, computer = {}, ...flags }: GameFlags): Wish => ({
  setup: setupFrom(game, flags),
  seed,
  computers: computer,
});

export function checkComputers(seats: Seat[], computers: Computers): void {
  const ids = seats.map(({ id }) => id);
  const unknown = Object.keys(computers).find((seat) => !ids.includes(seat));
  if (unknown !== undefined) throw new Refusal(`This game has no seat "${unknown}". It has ${listed(ids)}.`);
}

/** The app may have deleted it since. */
function isKept({ sql }: SavedGames, game: Game, branch: number, evenIfOver: boolean): boolean {
  const row = sql.get<{ result: string | null }>(
    `SELECT result FROM branches JOIN games ON games.id = game_id JOIN campaigns ON campaigns.id = campaign_id
     WHERE branches.id = ? AND game = ? AND deleted_at IS NULL`,
    branch,
    game.id,
  );
  return row !== undefined && (evenIfOver || row.result === null);
}

/** It changes nothing, and refuses a `--computer` seat that the game lacks. */
export function chooseGame(saves: Pick<Saves, 'store' | 'tend'>, game: Game, wish: Wish, flags: GameFlags): Chosen {
  const title = ownTitleIn(wish.setup);
  // This also repairs the game that was served last, if that is damaged.
  const unfinished = latestUnfinished(saves, game.id, title);
  const store = saves.store();
  const stored = readJson(servedSchema, store.sql.setting(SETTING));
  const { branch: served, wish: earlier } = stored?.game === game.id && stored.title === title ? stored : {};
  const { computers } = wish;

  const branch = served !== undefined && isKept(store, game, served, !flags.next) ? served : unfinished;
  if (!earlier && branch !== undefined) {
    checkComputers(store.read(branch).seats, computers);
    return { branch, computers, keepsDice: flags.seed !== undefined };
  }
  // Until play starts, the set-up can still be changed.
  const isChanged = flags.seed !== undefined || hasSetupFlags(flags);
  const chosen = earlier && !isChanged ? { ...earlier, computers: flags.computer ?? earlier.computers } : wish;
  checkComputers(game.seatsFor(chosen.setup), chosen.computers);
  return { wish: chosen, isResumed: earlier !== undefined };
}
