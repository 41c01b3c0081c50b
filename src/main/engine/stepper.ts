// The ways in which a game moves on. Each takes its machine to the next decision, and leaves the state that it was given as it was.
import type { Choice, Decision, GameEvent, SeatId } from '@shared/play';
import type { AnyStateMachine } from 'xstate';
import { chartRunner, type ChartEvent, type ChartState } from './chart';
import type { BotMove, GameState, Step } from './game';
import type { Move } from './interrupts';
import { stopWatching } from './watching';

interface Workings<Play extends { outbox: unknown[] }, Frame, Event, D> {
  machine: AnyStateMachine;
  /** Of the states that it writes. */
  version: number;
  workingCopy(play: Play): Play;
  waitingIn(play: Play): D | undefined;
  effectsOf(play: Play, move: Move): Frame[];
  /** What the players are told of something that a rule announced. `play` is as the step left it. */
  eventOf(happening: Play['outbox'][number], play: Play): Event;
}

export function stepper<Play extends { outbox: unknown[] }, Frame, Event extends GameEvent, D extends Decision>({
  machine,
  version,
  workingCopy,
  waitingIn,
  effectsOf,
  eventOf,
}: Workings<Play, Frame, Event, D>) {
  const run = chartRunner(machine);

  function send(before: ChartState<Play>, event: ChartEvent<Frame>): Step<Play, Event> {
    const context = workingCopy(before.context);
    const value = run({ value: before.value, context }, event);
    const events = context.outbox.splice(0).map((happening) => eventOf(happening, context));
    return { state: { version, value, context }, events };
  }

  function sandbox(from: GameState<Play>) {
    const context = workingCopy(from.context);
    stopWatching(context);
    const box = {
      state: { version, value: from.value, context },
      waiting: () => waitingIn(context),
      choose(seat: SeatId, { option, payload }: BotMove) {
        const value = run(box.state, { type: 'choose', seat, effects: effectsOf(context, { seat, option, payload }) });
        if (context.outbox.length > 0) context.outbox = [];
        box.state = { version, value, context };
      },
    };
    return box;
  }

  return {
    send,
    sandbox,
    start: (opening: Play) => send({ value: 'idle', context: opening }, { type: 'start' }),
    choose: (state: ChartState<Play>, choice: Choice) =>
      send(state, { type: 'choose', seat: choice.seat, effects: effectsOf(state.context, choice) }),
    /** The open decisions of `seats` become stale. */
    intervene: (state: ChartState<Play>, seats: SeatId[], effect: Frame) =>
      send(state, { type: 'intervene', seats, effects: [effect] }),
  };
}
