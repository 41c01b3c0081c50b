// The ways in which a game moves on. Each takes its machine to the next decision, and leaves the earlier state as it was.
import type { Choice, Decision, GameEvent, SeatId } from '@shared/play';
import type { AnyStateMachine } from 'xstate';
import { stepChart, type ChartEvent, type ChartState } from './chart';
import type { BotMove, GameState, Step } from './game';

interface Workings<Play extends { outbox: unknown[] }, Frame, Event, D> {
  machine: AnyStateMachine;
  /** Of the states that it writes. */
  version: number;
  decisionsOf(play: Play): D[];
  effectsOf(play: Play, choice: Choice): Frame[];
  /** What the players are told of something that a rule announced. `play` is as the step left it. */
  eventOf(happening: Play['outbox'][number], play: Play): Event;
}

export function stepper<Play extends { outbox: unknown[] }, Frame, Event extends GameEvent, D extends Decision>({
  machine,
  version,
  decisionsOf,
  effectsOf,
  eventOf,
}: Workings<Play, Frame, Event, D>) {
  function send(before: ChartState<Play>, event: ChartEvent<Frame>): Step<Play, Event> {
    const { value, context, happenings } = stepChart(machine, before, event);
    return { state: { version, value, context }, events: happenings.map((happening) => eventOf(happening, context)) };
  }

  return {
    send,
    start: (opening: Play) => send({ value: 'idle', context: opening }, { type: 'start' }),
    choose: (state: ChartState<Play>, choice: Choice) =>
      send(state, { type: 'choose', seat: choice.seat, effects: effectsOf(state.context, choice) }),
    sandbox: (state: GameState<Play>) => ({
      get state() {
        return state;
      },
      waiting: () => decisionsOf(state.context).find(({ optional }) => !optional),
      choose(seat: SeatId, move: BotMove) {
        const effects = effectsOf(state.context, { seat, decision: '', ...move });
        ({ state } = send(state, { type: 'choose', seat, effects }));
      },
    }),
    /** The open decisions of `seats` become stale. */
    intervene: (state: ChartState<Play>, seats: SeatId[], effect: Frame) =>
      send(state, { type: 'intervene', seats, effects: [effect] }),
  };
}
