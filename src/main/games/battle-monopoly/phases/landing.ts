import { offerAdventure } from '../rules/drawing/adventures';
import { arrive, forceAbilities, leaveGuides, resolveSpace } from '../rules/movement/landing';
import { chart, step } from './base';

/** A card that moves the token drops the rest of the landing, and so does the end of the turn. */
const unlessDropped = { turnCutShort: 'leave', hasArrived: 'leave' };

/** BR-12. */
export const landing = chart({
  initial: 'arrive',
  states: {
    arrive: step(arrive, 'space'),
    space: step(resolveSpace, 'forcedAbilities', unlessDropped),
    forcedAbilities: step(forceAbilities, 'adventure', unlessDropped),
    adventure: step(offerAdventure, 'leave'),
    leave: step(leaveGuides, 'done', { hasArrived: 'arrive' }),
    done: { type: 'final' },
  },
  onDone: [{ guard: 'turnCutShort', target: 'end' }, { target: 'action' }],
});
