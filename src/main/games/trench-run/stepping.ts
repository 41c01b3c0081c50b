import { phaseName, stepChart, type ChartEvent, type ChartState } from '@engine/chart';
import type { GameState, Step } from '@engine/game';
import type { Phase } from '@shared/trench-run/view';
import { narrate } from './narration';
import { machine } from './phases/machine';
import type { Frame } from './rules/frames';
import type { Play } from './rules/state';

export const STATE_VERSION = 1;

export type State = GameState<Play>;

export function send(before: ChartState<Play>, event: ChartEvent<Frame>): Step<Play> {
  const { value, context, happenings } = stepChart(machine, before, event);
  return {
    state: { version: STATE_VERSION, value, context },
    events: happenings.map((happening) => narrate(context.table, happening)),
  };
}

export const phaseOf = (state: State) => phaseName(state) as Phase;
