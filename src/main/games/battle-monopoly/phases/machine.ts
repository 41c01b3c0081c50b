import { receive } from '@engine/interrupts';
import { GAME_ID } from '@shared/battle-monopoly/setup';
import { applyRule } from '../rules/apply';
import type { Play } from '../rules/state';
import { action } from './action';
import { base } from './base';
import { end } from './end';
import { landing } from './landing';
import { movement } from './movement';
import { order } from './order';
import { preMove } from './pre-move';
import { propertyCombat } from './property-combat';

const applyEvent = base.assign(({ context, event }) => applyRule(context, (play) => receive(play, event)));

/** BM-11, BR-10. The state names are part of the save format. */
export const machine = base.createMachine({
  id: GAME_ID,
  context: {} as Play,
  // Whole rounds can pass without a choice, when everyone has lost turns.
  options: { maxIterations: 10_000 },
  initial: 'idle',
  on: {
    choose: { guard: 'pending', actions: applyEvent },
    intervene: { guard: 'pending', actions: applyEvent },
  },
  always: { guard: 'decided', target: '.over' },
  states: {
    idle: { on: { start: 'order' } },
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
