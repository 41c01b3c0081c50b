import { activation } from './activation';
import { machineOf } from './base';
import { combat } from './combat';
import { deployment } from './deployment';
import { end } from './end';
import { planning } from './planning';

/** XW-4. */
export const machine = machineOf('trench-run', { deployment, planning, activation, combat, end });
