import { wasChanceUsed } from '@engine/chronicle';
import type { Chronicle } from '@engine/game';
import { SIDES, sideName, type Side } from '@shared/play';
import type { Play, Types } from '../rules/state';
import { phaseOf } from '../stepping';
import { compare } from './compare';
import { debrief } from './debrief';
import { plansIn } from './plans';

const cardsLeft = ({ secrets }: Play, side: Side) => secrets.decks[side].draw.length;

export const reviewing: Chronicle<Types>['reviewing'] = {
  contenders: ({ seats }) =>
    SIDES.map((side) => ({
      id: side,
      label: sideName(side, seats),
      side,
      seats: seats.filter((seat) => seat.side === side).map(({ id }) => id),
    })),
  sidesWin: () => true,
  isSettled: (state) =>
    !state.context.table.attack && (state.context.table.round > 1 || phaseOf(state) !== 'deployment'),
  wasRandom: ({ context: before }, { context: after }) =>
    SIDES.some((side) => cardsLeft(before, side) !== cardsLeft(after, side)) ||
    wasChanceUsed(before.secrets.chance, after.secrets.chance),
  plans: plansIn,
  compare,
  debrief,
};
