// The order of play: one statechart for each phase of a round. A chart says when a rule applies, and rules/ says what it does.
import { chartKit } from '@engine/phases';
import { stepper } from '@engine/stepper';
import { sideOf } from '@shared/battle-monopoly/characters';
import { GAME_ID } from '@shared/battle-monopoly/setup';
import { faceJabba } from '../rules/abilities/jabba';
import { offerAdventure } from '../rules/drawing/adventures';
import { checkRoundLimit } from '../rules/ending/victory';
import { effectsOf, settle, waitingIn } from '../rules/interrupts';
import { arrive, forceAbilities, leaveGuides, resolveSpace } from '../rules/movement/landing';
import { offerChanges } from '../rules/movement/roll-changes';
import { chooseWay, rollToMove, travel } from '../rules/movement/rolling';
import { STATE_VERSION } from '../rules/state';
import { offerStage } from '../rules/turn/stages';
import { beginRound, beginTurn, endTurn, rollForOrder } from '../rules/turn/turns';
import { workingCopy } from '../rules/working-copy';
import * as battle from '../rules/battle/battle';

const { chart, step, machineOf } = chartKit({
  workingCopy,
  settle,
  guards: {
    turnCutShort: ({ table: { turn } }) => turn?.isCutShort,
    hasArrived: ({ table: { turn } }) => turn?.move?.arrival && !turn.isCutShort,
    rollsAgain: ({ table: { turn } }) => turn?.rollsAgain,
    battleDeclared: ({ table }) => table.battle,
    battleStopped: ({ table }) => table.battle?.isOver,
    roundGoesOn: ({ table }) => table.queue.length > 0,
  },
});

/** BM-10. */
const order = chart({
  initial: 'newRound',
  states: {
    newRound: step(beginRound, 'roll'),
    roll: step(rollForOrder, 'done'),
    done: { type: 'final' },
  },
  onDone: 'preMove',
});

/** BM-14, BR-10: buying comes before the roll. */
const preMove = chart({
  initial: 'startOfTurn',
  states: {
    startOfTurn: step(beginTurn, 'buy', { turnCutShort: 'done' }),
    buy: step((play) => offerStage(play, 'preMove'), 'done'),
    done: { type: 'final' },
  },
  onDone: [{ guard: 'turnCutShort', target: 'end' }, { target: 'movement' }],
});

const unlessCutShort = { turnCutShort: 'done' };

/** BM-12, BM-13. */
const movement = chart({
  initial: 'chooseWay',
  states: {
    chooseWay: step(chooseWay, 'roll', unlessCutShort),
    roll: step(rollToMove, 'changeRoll', unlessCutShort),
    changeRoll: step(offerChanges, 'travel', unlessCutShort),
    travel: step(travel, 'done'),
    done: { type: 'final' },
  },
  onDone: [
    { guard: 'turnCutShort', target: 'end' },
    { guard: 'hasArrived', target: 'landing' },
    { target: 'propertyCombat' },
  ],
});

/** A card that moves the token drops the rest of the landing, and so does the end of the turn. */
const unlessDropped = { turnCutShort: 'leave', hasArrived: 'leave' };

/** BR-12. */
const landing = chart({
  initial: 'arrive',
  states: {
    arrive: step(arrive, 'space'),
    space: step(resolveSpace, 'forcedAbilities', unlessDropped),
    forcedAbilities: step(forceAbilities, 'adventure', unlessDropped),
    adventure: step(offerAdventure, 'leave'),
    leave: step(leaveGuides, 'done', { hasArrived: 'arrive' }),
    done: { type: 'final' },
  },
  onDone: [{ guard: 'turnCutShort', target: 'end' }, { target: 'action' }],
});

/** BM-15. Doubles then go back to the roll (BR-10). */
const action = chart({
  initial: 'choose',
  states: {
    choose: step((play) => offerStage(play, 'action'), 'done'),
    done: { type: 'final' },
  },
  onDone: [
    { guard: 'turnCutShort', target: 'end' },
    { guard: 'rollsAgain', target: 'movement' },
    { target: 'propertyCombat' },
  ],
});

const unlessStopped = { battleStopped: 'regroup' };

/** BM-40, BR-59. Each pass from `support` to `pressOn` is one exchange. */
const propertyCombat = chart({
  initial: 'declare',
  states: {
    declare: step((play) => offerStage(play, 'combat'), 'done', { battleDeclared: 'support' }),
    support: step(battle.offerSupport, 'rallyMercs', unlessStopped),
    rallyMercs: step(battle.rallyMercs, 'exchange', unlessStopped),
    exchange: step(battle.exchangeFire, 'pressOn'),
    pressOn: step(battle.offerToPressOn, 'support', unlessStopped),
    regroup: step(battle.offerRegrouping, 'endOfBattle'),
    endOfBattle: step(battle.endBattle, 'done'),
    done: { type: 'final' },
  },
  onDone: 'end',
});

/** The end of a turn, and of the round if it was the last. */
const end = chart({
  initial: 'faceJabba',
  states: {
    faceJabba: step(faceJabba, 'endOfTurn'),
    endOfTurn: step(endTurn, 'endOfRound', { roundGoesOn: 'done' }),
    endOfRound: step(checkRoundLimit, 'done'),
    done: { type: 'final' },
  },
  onDone: [{ guard: 'roundGoesOn', target: 'preMove' }, { target: 'order' }],
});

/** BM-11, BR-10. */
export const machine = machineOf(GAME_ID, { order, preMove, movement, landing, action, propertyCombat, end });

export const { send, start, choose, sandbox, intervene } = stepper({
  machine,
  version: STATE_VERSION,
  workingCopy,
  waitingIn,
  effectsOf,
  eventOf: (happening) => (happening.player ? Object.assign(happening, { side: sideOf(happening.player) }) : happening),
});
