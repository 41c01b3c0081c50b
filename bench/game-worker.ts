// A thread of the benches that play many games.
import { recordGame } from '@engine/simulation';
import { gameById } from '../src/main/games/registry';
import { dogfight, trenchRun } from '../src/main/games/x-wing';
import { bumpKeeper } from './bumps';
import { blinded, emptyLog, noteFlying } from './flight-log';
import { emptyForecast, noteChances } from './forecasts';
import type { BenchGame, BenchTask } from './games';
import { lossKeeper } from './ship-losses';

const botMemory = {};

export default ({ game: id, setup, seed, levels, isBlind }: BenchTask): BenchGame => {
  const [{ losses, watch: watchLosses }, { bumps, watch: watchBumps }] = [lossKeeper(), bumpKeeper()];
  const [flying, forecast] = [emptyLog(), emptyForecast()];
  const game = isBlind ? blinded(gameById(id)) : gameById(id);
  const record = recordGame({ game, setup, seed, botMemory }, levels, (match) => {
    noteChances(forecast, match);
    if (id === trenchRun.id) watchLosses(match);
    if (id === dogfight.id) noteFlying(flying, match);
    if (id === trenchRun.id || id === dogfight.id) watchBumps(match);
  });
  return { record, levels, losses, bumps, flying, forecast };
};
