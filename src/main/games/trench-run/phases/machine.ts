import { receive } from '@engine/interrupts';
import { runRule, workingCopy } from '../rules/apply';
import type { Play } from '../rules/state';
import { activation } from './activation';
import { base } from './base';
import { combat } from './combat';
import { deployment } from './deployment';
import { end } from './end';
import { planning } from './planning';

/** Every event begins with this, and the rules then change the copy in place. So `transition()` stays pure. */
const takeCopy = base.assign(({ context }) => workingCopy(context));
const applyEvent = base.enqueueActions(({ context, event }) => runRule(context, (play) => receive(play, event)));

/** XW-4. The state names are part of the save format. */
export const machine = base.createMachine({
  id: 'trench-run',
  // `transition()` would run a context factory on every call, so games start from `resolveState` instead.
  context: {} as Play,
  // A whole round can pass without a choice, when every ship is stressed or ionised.
  options: { maxIterations: 10_000 },
  initial: 'idle',
  on: {
    choose: { guard: 'pending', actions: [takeCopy, applyEvent] },
    intervene: { guard: 'pending', actions: [takeCopy, applyEvent] },
  },
  always: { guard: 'decided', target: '.over' },
  states: {
    idle: { on: { start: { target: 'deployment', actions: takeCopy } } },
    deployment,
    planning,
    activation,
    combat,
    end,
    over: { type: 'final' },
  },
});
