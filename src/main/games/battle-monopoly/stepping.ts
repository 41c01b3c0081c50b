import { stepper } from '@engine/stepper';
import { sideOf } from '@shared/battle-monopoly/characters';
import { machine } from './phases/machine';
import { effectsOf } from './rules/interrupts';

export const STATE_VERSION = 1;

export const { send, start, choose, intervene } = stepper({
  machine,
  version: STATE_VERSION,
  effectsOf,
  eventOf: (happening) => (happening.player ? { ...happening, side: sideOf(happening.player) } : happening),
});
