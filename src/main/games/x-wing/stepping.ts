import { phaseName } from '@engine/chart';
import type { GameState } from '@engine/game';
import { stepper } from '@engine/stepper';
import type { Phase } from '@shared/x-wing/view';
import { narrate } from './narration';
import { machine } from './phases/machine';
import { decisionsOf, effectsOf } from './interrupts';
import type { Play } from './rules/state';

export const STATE_VERSION = 3;

export type State = GameState<Play>;

export const { send, start, choose, sandbox, intervene } = stepper({
  machine,
  version: STATE_VERSION,
  decisionsOf,
  effectsOf,
  eventOf: (happening, { table }) => narrate(table, happening),
});

export const phaseOf = (state: State) => phaseName(state) as Phase;
