// Short ways to write the lesson's moves.
import type { Move, Task } from '@engine/lesson';
import { COMMIT, SET_DIALS } from '@shared/trench-run/decision';
import type { AttackFace, DefenseFace, Dial, ShipId } from '@shared/trench-run/table';

export const LUKE = 'luke';
export const EMPIRE = 'vader';

type Roll = { red?: AttackFace[]; green?: DefenseFace[] };

export const setsDial = (dial: Dial, task: string): Task => ({
  seat: LUKE,
  option: SET_DIALS,
  payload: { dials: { luke: dial } },
  task,
  pointers: [{ at: 'dial', id: dial }],
});

export const commits: Task = { seat: LUKE, option: COMMIT, task: 'Commit the dials.', pointers: [{ at: 'main' }] };

/** The wanted option is the only one open, so it is already selected and the main button takes it. */
export const picks = (option: string, task: string, dice: Roll = {}): Task => ({
  seat: LUKE,
  option,
  task,
  pointers: [{ at: 'main' }],
  dice,
});

export const empire = (option: string, dice: Roll = {}): Move => ({ seat: EMPIRE, option, dice });

export const empirePlans = (dials: Record<ShipId, Dial>): Move[] => [
  { seat: EMPIRE, option: SET_DIALS, payload: { dials } },
  empire(COMMIT),
];
