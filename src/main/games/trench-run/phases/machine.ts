import { receive } from '@engine/interrupts';
import { applyRule } from '../rules/apply';
import type { Play } from '../rules/state';
import { activation } from './activation';
import { base } from './base';
import { combat } from './combat';
import { deployment } from './deployment';
import { end } from './end';
import { planning } from './planning';

const applyEvent = base.assign(({ context, event }) => applyRule(context, (play) => receive(play, event)));

/** XW-4. The state names are part of the save format. */
export const machine = base.createMachine({
  id: 'trench-run',
  // `transition()` would run a context factory on every call, so games start from `resolveState` instead.
  context: {} as Play,
  // A whole round can pass without a choice, when every ship is stressed or ionised.
  options: { maxIterations: 10_000 },
  initial: 'idle',
  on: {
    choose: { guard: 'pending', actions: applyEvent },
    intervene: { guard: 'pending', actions: applyEvent },
  },
  always: { guard: 'decided', target: '.over' },
  states: {
    idle: { on: { start: 'deployment' } },
    deployment,
    planning,
    activation,
    combat,
    end,
    over: { type: 'final' },
  },
});
