// A thread of the benches that play many games.
import { recordGame } from '@engine/simulation';
import { gameById } from '../src/main/games/registry';
import { dogfight, trenchRun } from '../src/main/games/x-wing';
import { blinded, emptyLog, noteFlying } from './flight-log';
import type { BenchGame, BenchTask } from './games';
import { lossKeeper } from './ship-losses';

const botMemory = {};

export default ({ game: id, setup, seed, levels, isBlind }: BenchTask): BenchGame => {
  const [{ losses, watch }, flying] = [lossKeeper(), emptyLog()];
  const game = isBlind ? blinded(gameById(id)) : gameById(id);
  const record = recordGame({ game, setup, seed, botMemory }, levels, (match) => {
    if (id === trenchRun.id) watch(match);
    if (id === dogfight.id) noteFlying(flying, match);
  });
  return { record, levels, losses, flying };
};
