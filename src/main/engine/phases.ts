// What every game's charts are made from. A chart says when; the rules say what.
import type { Result } from '@shared/play';
import { assign, enqueueActions, setup, type AnyStateMachine, type StateNodeConfig } from 'xstate';
import { MAX_STEPS_AN_EVENT, type Applying, type ChartEvent } from './chart';
import { receive, type Interruptible } from './interrupts';

/** The part of a game's context that its charts need. */
interface Charted extends Interruptible<unknown> {
  result: Result | null;
}

type Rule<Play> = (play: Play) => void;

/** An XState state that may name only these guards. */
type Chart<Guard extends string> = StateNodeConfig<
  Charted,
  ChartEvent<unknown>,
  never,
  Applying<Charted>,
  { type: Guard; params: undefined },
  never,
  string,
  unknown,
  { type: string },
  object
>;

interface Ruleset<Play, Guard extends string> {
  /** Every event begins with this, and the rules then change the copy in place. So `transition()` stays pure. */
  workingCopy(play: Play): Play;
  /** Follows every rule: it runs interrupts until one needs a choice. */
  settle: Rule<Play>;
  /** Runs whenever that leaves no interrupt waiting, as a check for the end of the game might. */
  onceSettled?: Rule<Play>;
  /** The questions by which the charts branch. */
  guards: Record<Guard, (play: Play) => unknown>;
}

const isSettled = ({ stack, result }: Charted) => stack.length === 0 && result === null;

export function chartKit<Play extends Charted, Guard extends string>({
  workingCopy,
  settle,
  onceSettled,
  guards,
}: Ruleset<Play, Guard>) {
  type Arguments = { context: Charted };

  // No chart moves while an interrupt waits, so each of the game's guards also requires an empty stack.
  const branches = Object.entries<(play: Play) => unknown>(guards).map(
    ([name, holds]) =>
      [name, ({ context }: Arguments) => isSettled(context) && Boolean(holds(context as Play))] as const,
  );
  const allGuards: Record<string, (args: Arguments) => boolean> = {
    settled: ({ context }) => isSettled(context),
    pending: ({ context }) => context.stack.length > 0,
    decided: ({ context }) => Boolean(context.result),
    ...Object.fromEntries(branches),
  };
  const base = setup({
    types: { context: {} as Charted, events: {} as ChartEvent<unknown> },
    guards: allGuards,
    actions: {
      takeCopy: assign(({ context }) => workingCopy(context as Play)),
      apply: enqueueActions(({ context, event }, { rule }: Applying<Play>['params']) => rule(context as Play, event)),
    },
  });

  const applying = (rule: Applying<Play>['params']['rule']): Applying<Play> => ({
    type: 'apply',
    params: {
      rule(play, event) {
        rule(play, event);
        settle(play);
        if (play.stack.length === 0) onceSettled?.(play);
      },
    },
  });

  return {
    /** A phase, or a chart within one. */
    chart: (config: Chart<Guard>) => config,

    /** A state that applies one rule. Once its interrupts are over it takes the first exit that holds, or else goes to `target`. */
    step: (rule: Rule<Play>, target: string, exits: Partial<Record<Guard, string>> = {}) =>
      ({
        entry: applying((play) => rule(play)),
        always: Object.entries({ ...exits, settled: target }).map(([guard, to]) => ({ guard, target: to })),
      }) as Chart<never>,

    /** The whole game, from `idle` through the phases, the first of them first, to `over`. State names are part of the save format. */
    machineOf(id: string, phases: Record<string, Chart<Guard>>): AnyStateMachine {
      const answer = { guard: 'pending', actions: ['takeCopy', applying(receive)] } as const;
      return base.createMachine({
        id,
        // `transition()` would run a context factory on every call, so games start from `resolveState` instead.
        context: {} as Charted,
        options: { maxIterations: MAX_STEPS_AN_EVENT },
        initial: 'idle',
        on: { choose: answer, intervene: answer },
        always: { guard: 'decided', target: '.over' },
        states: {
          idle: { on: { start: { target: Object.keys(phases)[0], actions: 'takeCopy' } } },
          ...(phases as Record<string, Chart<string>>),
          over: { type: 'final' },
        },
      });
    },
  };
}
