import type { SeatId } from '@shared/play';
import { transition, type AnyStateMachine } from 'xstate';
import type { GameState } from './game';

export type ChartEvent<Frame> =
  | { type: 'start' }
  | { type: 'choose'; seat: SeatId; effects: Frame[] }
  /** Something done outside any decision. `seats` are all those at the table. */
  | { type: 'intervene'; seats: SeatId[]; effects: Frame[] };

export type ChartState<Context> = Pick<GameState<Context>, 'value' | 'context'>;

/** Steps a chart to its next decision and empties its outbox. `before` is left as it was, even if a rule throws. */
export function stepChart<Context extends { outbox: unknown[] }>(
  machine: AnyStateMachine,
  before: ChartState<Context>,
  event: ChartEvent<unknown>,
): ChartState<Context> & { happenings: Context['outbox'] } {
  const [{ value, context, status, error }] = transition(machine, machine.resolveState(before), event);
  if (status === 'error') throw error;
  return { value, context: { ...context, outbox: [] }, happenings: context.outbox };
}

/** The top-level state that a chart is in. */
export const phaseName = ({ value }: Pick<GameState, 'value'>): string =>
  typeof value === 'string' ? value : (Object.keys(value)[0] ?? '');
