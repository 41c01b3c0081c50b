import { receive } from '@engine/interrupts';
import { GAME_ID } from '@shared/battle-monopoly/setup';
import { runRule, workingCopy } from '../rules/apply';
import type { Play } from '../rules/state';
import { action } from './action';
import { base } from './base';
import { end } from './end';
import { landing } from './landing';
import { movement } from './movement';
import { order } from './order';
import { preMove } from './pre-move';
import { propertyCombat } from './property-combat';

/** Every event begins with this, and the rules then change the copy in place. So `transition()` stays pure. */
const takeCopy = base.assign(({ context }) => workingCopy(context));
const applyEvent = base.enqueueActions(({ context, event }) => runRule(context, (play) => receive(play, event)));

/** BM-11, BR-10. The state names are part of the save format. */
export const machine = base.createMachine({
  id: GAME_ID,
  context: {} as Play,
  // Whole rounds can pass without a choice, when everyone has lost turns.
  options: { maxIterations: 10_000 },
  initial: 'idle',
  on: {
    choose: { guard: 'pending', actions: [takeCopy, applyEvent] },
    intervene: { guard: 'pending', actions: [takeCopy, applyEvent] },
  },
  always: { guard: 'decided', target: '.over' },
  states: {
    idle: { on: { start: { target: 'order', actions: takeCopy } } },
    order,
    preMove,
    movement,
    landing,
    action,
    propertyCombat,
    end,
    over: { type: 'final' },
  },
});
