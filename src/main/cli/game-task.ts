// One game of a simulation, as it is sent to a worker and as it comes back.
import { censusTaker } from '@engine/census';
import { recordGame, type GameRecord, type Levels } from '@engine/simulation';
import { gameById } from '../games/registry';

export interface GameTask {
  game: string;
  setup: unknown;
  seed: number;
  levels: Levels;
  census?: boolean;
}

export interface GameOutcome {
  record: GameRecord;
  /** With a census: the cards and abilities that never came up in this game. */
  unseen?: string[];
}

export function playTask({ game: id, setup, seed, levels, census }: GameTask): GameOutcome {
  const game = gameById(id);
  const taker = census && game.census ? censusTaker(game.census) : undefined;
  return { record: recordGame({ game, setup, seed }, levels, taker?.watch), unseen: taker?.report().unseen };
}

export const lostGame = ({ seed }: GameTask, failure: string): GameOutcome => ({
  record: { seed, decisions: 0, failure },
});
