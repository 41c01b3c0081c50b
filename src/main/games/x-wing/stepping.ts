import { phaseName } from '@engine/chart';
import type { GameState } from '@engine/game';
import { stepper } from '@engine/stepper';
import type { Phase } from '@shared/x-wing/view';
import { narrate } from './narration';
import { machine } from './phases/machine';
import { effectsOf, waitingIn } from './interrupts';
import type { Play } from './rules/state';
import { workingCopy } from './rules/working-copy';

export const STATE_VERSION = 3;

export type State = GameState<Play>;

export const { send, start, choose, sandbox, intervene } = stepper({
  machine,
  version: STATE_VERSION,
  workingCopy,
  waitingIn,
  effectsOf,
  eventOf: (happening, { table }) => narrate(table, happening),
});

export const phaseOf = (state: State) => phaseName(state) as Phase;
