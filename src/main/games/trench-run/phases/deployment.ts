import {
  beginRound,
  deployArrivingSquad,
  deployPatrol,
  deployRebels,
  deployReturningTies,
  offerHan,
} from '../rules/deployment/arrivals';
import { base, rule, step } from './base';

/** The start of each round: setup in the first (RU-5), arrivals in the rest (RU-6). */
export const deployment = base.createStateConfig({
  initial: 'newRound',
  states: {
    newRound: {
      entry: rule(beginRound),
      always: [
        { guard: 'firstRound', target: 'rebels' },
        { guard: 'settled', target: 'han' },
      ],
    },
    rebels: step(deployRebels, 'patrol'),
    patrol: step(deployPatrol, 'done'),
    han: step(offerHan, 'arrivingSquad'),
    arrivingSquad: step(deployArrivingSquad, 'returningTies'),
    returningTies: step(deployReturningTies, 'done'),
    done: { type: 'final' },
  },
  onDone: 'planning',
});
