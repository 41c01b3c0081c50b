import type { GameClock } from '@engine/game';
import { setupSchema } from '@shared/battle-monopoly/setup';
import { intervene } from './phases/machine';
import type { Types } from './rules/state';

export const clock: GameClock<Types> = {
  finishIn: (setup) => setupSchema.safeParse(setup).data?.finishAt ?? null,
  isTimeUp: ({ context }) => context.table.isTimeUp,
  // It names no seat, so the open decision keeps its id, and a choice that is on its way still counts.
  callTime: (state, isUp) => intervene(state, [], { type: 'callTime', isUp }),
};
