// A thread of the benches that play many games.
import { recordGame } from '@engine/simulation';
import type { GameTask } from '../src/main/cli/game-task';
import { gameById } from '../src/main/games/registry';
import { trenchRun } from '../src/main/games/x-wing';
import type { BenchGame } from './games';
import { lossKeeper } from './ship-losses';

const botMemory = {};

export default ({ game: id, setup, seed, levels }: GameTask): BenchGame => {
  const { losses, watch } = lossKeeper();
  const record = recordGame(
    { game: gameById(id), setup, seed, botMemory },
    levels,
    id === trenchRun.id ? watch : undefined,
  );
  return { record, levels, losses };
};
