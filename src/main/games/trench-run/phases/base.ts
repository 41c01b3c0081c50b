// What every phase's chart is made from. A chart says when; the rules say what.
import type { ChartEvent } from '@engine/chart';
import { setup } from 'xstate';
import { runRule } from '../rules/apply';
import { rollsAgain } from '../rules/combat/attack';
import type { Frame } from '../rules/frames';
import { isActivationCutShort } from '../rules/movement/activation';
import type { Play } from '../rules/state';

const isSettled = ({ stack, result }: Play) => stack.length === 0 && result === null;

/** No chart moves while an interrupt waits, so every guard of an `always` requires an empty stack. */
const settledAnd =
  (holds: (play: Play) => boolean) =>
  ({ context }: { context: Play }) =>
    isSettled(context) && holds(context);

export const base = setup({
  types: { context: {} as Play, events: {} as ChartEvent<Frame> },
  guards: {
    settled: ({ context }) => isSettled(context),
    pending: ({ context }) => context.stack.length > 0,
    decided: ({ context }) => Boolean(context.result),
    firstRound: settledAnd(({ table }) => table.round === 1),
    shipIsActive: settledAnd(({ table }) => table.active !== null),
    activationCutShort: settledAnd(isActivationCutShort),
    attackDeclared: settledAnd(({ table }) => table.attack !== null),
    weaponRollsAgain: settledAnd(rollsAgain),
    attackGranted: settledAnd(({ followUp }) => followUp !== null),
  },
});

/** Applies a rule to the copy that the event made, then runs interrupts until one needs a choice. */
export const rule = (change: (play: Play) => void) => base.enqueueActions(({ context }) => runRule(context, change));

/** A state that applies one rule and moves on once its interrupts are over. */
export const step = (change: (play: Play) => void, target: string) =>
  base.createStateConfig({ entry: rule(change), always: { guard: 'settled', target } });
