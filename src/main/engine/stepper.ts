// The ways in which a game moves on. Each takes its machine to the next decision, and leaves the earlier state as it was.
import type { Choice, GameEvent, SeatId } from '@shared/play';
import type { AnyStateMachine } from 'xstate';
import { stepChart, type ChartEvent, type ChartState } from './chart';
import type { Step } from './game';

interface Workings<Play extends { outbox: unknown[] }, Frame, Event> {
  machine: AnyStateMachine;
  /** Of the states that it writes. */
  version: number;
  effectsOf(play: Play, choice: Choice): Frame[];
  /** What the players are told of something that a rule announced. `play` is as the step left it. */
  eventOf(happening: Play['outbox'][number], play: Play): Event;
}

export function stepper<Play extends { outbox: unknown[] }, Frame, Event extends GameEvent>({
  machine,
  version,
  effectsOf,
  eventOf,
}: Workings<Play, Frame, Event>) {
  function send(before: ChartState<Play>, event: ChartEvent<Frame>): Step<Play, Event> {
    const { value, context, happenings } = stepChart(machine, before, event);
    return { state: { version, value, context }, events: happenings.map((happening) => eventOf(happening, context)) };
  }

  return {
    send,
    start: (opening: Play) => send({ value: 'idle', context: opening }, { type: 'start' }),
    choose: (state: ChartState<Play>, choice: Choice) =>
      send(state, { type: 'choose', seat: choice.seat, effects: effectsOf(state.context, choice) }),
    /** The open decisions of `seats` become stale. */
    intervene: (state: ChartState<Play>, seats: SeatId[], effect: Frame) =>
      send(state, { type: 'intervene', seats, effects: [effect] }),
  };
}
