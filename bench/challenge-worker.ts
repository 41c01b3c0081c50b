// A thread of the challenges' bench.
import { challengeSetup } from '../src/main/games/x-wing/scenarios/challenges';
import { PLAYERS, tryChallenge, type Try } from '../src/main/games/x-wing/testing/challenge-players';

export interface TryTask {
  id: string;
  player: string;
  seed: number;
}

const botMemory = {};

export default ({ id, player, seed }: TryTask): Try =>
  tryChallenge(challengeSetup(id)!.scenario, seed, PLAYERS[player]!, botMemory);
