// What every phase's chart is made from. A chart says when; the rules say what.
import type { ChartEvent } from '@engine/chart';
import type { Table } from '@shared/battle-monopoly/table';
import { setup } from 'xstate';
import { runRule } from '../rules/apply';
import type { Frame } from '../rules/frames';
import type { Play } from '../rules/state';

/** No chart moves while an interrupt waits, so every guard of an `always` requires an empty stack. */
const settledAnd =
  (holds: (table: Table) => unknown) =>
  ({ context: { stack, result, table } }: { context: Play }) =>
    stack.length === 0 && result === null && Boolean(holds(table));

export const base = setup({
  types: { context: {} as Play, events: {} as ChartEvent<Frame> },
  guards: {
    settled: settledAnd(() => true),
    pending: ({ context }) => context.stack.length > 0,
    decided: ({ context }) => Boolean(context.result),
    turnCutShort: settledAnd(({ turn }) => turn?.isCutShort),
    hasArrived: settledAnd(({ turn }) => turn?.move?.arrival && !turn.isCutShort),
    rollsAgain: settledAnd(({ turn }) => turn?.rollsAgain),
    battleDeclared: settledAnd(({ battle }) => battle),
    battleStopped: settledAnd(({ battle }) => battle?.isOver),
    roundGoesOn: settledAnd(({ queue }) => queue.length > 0),
  },
});

type Guard = 'turnCutShort' | 'hasArrived' | 'battleDeclared' | 'battleStopped' | 'roundGoesOn';

/** Applies a rule to the copy that the event made, then runs interrupts until one needs a choice. */
const rule = (change: (play: Play) => void) => base.enqueueActions(({ context }) => runRule(context, change));

/** A state that applies one rule. Once its interrupts are over it takes the first exit that holds, or else goes to `target`. */
export const step = (change: (play: Play) => void, target: string, exits: Partial<Record<Guard, string>> = {}) =>
  base.createStateConfig({
    entry: rule(change),
    always: [
      ...Object.entries(exits).map(([guard, exit]) => ({ guard: guard as Guard, target: exit })),
      { guard: 'settled', target },
    ],
  });
