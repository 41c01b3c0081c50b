import { GAME_ID } from '@shared/battle-monopoly/setup';
import { action } from './action';
import { machineOf } from './base';
import { end } from './end';
import { landing } from './landing';
import { movement } from './movement';
import { order } from './order';
import { preMove } from './pre-move';
import { propertyCombat } from './property-combat';

/** BM-11, BR-10. */
export const machine = machineOf(GAME_ID, { order, preMove, movement, landing, action, propertyCombat, end });
