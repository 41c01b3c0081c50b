import {
  beginRound,
  deployArrivingSquad,
  deployPatrol,
  deployRebels,
  deployReturningTies,
  offerHan,
} from '../rules/deployment/arrivals';
import { chart, step } from './base';

/** The start of each round: setup in the first (RU-5), arrivals in the rest (RU-6). */
export const deployment = chart({
  initial: 'newRound',
  states: {
    newRound: step(beginRound, 'han', { firstRound: 'rebels' }),
    rebels: step(deployRebels, 'patrol'),
    patrol: step(deployPatrol, 'done'),
    han: step(offerHan, 'arrivingSquad'),
    arrivingSquad: step(deployArrivingSquad, 'returningTies'),
    returningTies: step(deployReturningTies, 'done'),
    done: { type: 'final' },
  },
  onDone: 'planning',
});
