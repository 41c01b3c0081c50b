import type { GameState, Step } from '@engine/game';
import type { Phase } from '@shared/trench-run/view';
import { transition } from 'xstate';
import { narrate } from './narration';
import type { ChartEvent } from './phases/base';
import { machine } from './phases/machine';
import type { Play } from './rules/state';

export const STATE_VERSION = 1;

export type State = GameState<Play>;

/** Steps the chart to its next decision. `before` is left as it was, even if a rule throws. */
export function send(before: Pick<State, 'value' | 'context'>, event: ChartEvent): Step<Play> {
  const [{ value, context, status, error }] = transition(machine, machine.resolveState(before), event);
  if (status === 'error') throw error;
  return {
    state: { version: STATE_VERSION, value, context: { ...context, outbox: [] } },
    events: context.outbox.map((happening) => narrate(context.table, happening)),
  };
}

export const phaseOf = ({ value }: State): Phase =>
  (typeof value === 'string' ? value : Object.keys(value)[0]) as Phase;
