import {
  beginRound,
  callImperials,
  callRebels,
  deployBySkill,
  deployReturningTies,
} from '../rules/deployment/arrivals';
import { callEdge, settleInitiative } from '../scenarios/dogfight/initiative';
import { callAsteroids } from '../scenarios/dogfight/placing';
import { chart, step } from './base';

/** The start of each round: set-up in the first (RU-5, or DF-4 to DF-8), arrivals in the rest (RU-6). */
export const deployment = chart({
  initial: 'newRound',
  states: {
    newRound: step(beginRound, 'rebels', { dogfightBegins: 'initiative' }),
    rebels: step(callRebels, 'imperials'),
    imperials: step(callImperials, 'returningTies', { firstRound: 'done' }),
    returningTies: step(deployReturningTies, 'done'),
    initiative: step(settleInitiative, 'asteroids'),
    asteroids: step(callAsteroids, 'edges'),
    edges: step(callEdge, 'bySkill'),
    bySkill: step(deployBySkill, 'done'),
    done: { type: 'final' },
  },
  onDone: 'planning',
});
