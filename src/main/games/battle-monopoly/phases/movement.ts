import { faceJabba } from '../rules/abilities/jabba';
import { offerChanges } from '../rules/movement/roll-changes';
import { chooseWay, rollToMove, travel } from '../rules/movement/rolling';
import { chart, step } from './base';

const unlessCutShort = { turnCutShort: 'done' };

/** BM-12, BM-13. Jabba's roll comes before a doubles roll can leave his palace (BR-54). */
export const movement = chart({
  initial: 'chooseWay',
  states: {
    chooseWay: step(chooseWay, 'faceJabba', unlessCutShort),
    faceJabba: step(faceJabba, 'roll', unlessCutShort),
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
