import type { TableRights } from '@engine/game';
import { Refusal } from '@engine/refusal';
import { SIDES, otherSide, sideName, type Side } from '@shared/play';
import type { Types } from './rules/state';
import { intervene } from './stepping';

const concessionId = (side: Side) => `concede:${side}`;

export const concessions: Omit<TableRights<Types>, 'rematch'> = {
  list: ({ context: { table, result } }) =>
    (result ? [] : SIDES).map((side) => ({
      id: concessionId(side),
      label: `Concede for the ${sideName(side, table.seats)}`,
      detail: `The game ends now, and the ${sideName(otherSide(side), table.seats)} win.`,
      seats: table.seats.filter((seat) => seat.side === side).map(({ id }) => id),
    })),

  apply(state, id) {
    const side = SIDES.find((candidate) => concessionId(candidate) === id);
    if (!side) throw new Refusal({ reason: `"${id}" cannot be done now.`, rule: 'RU-51' });
    const seats = state.context.table.seats.map((seat) => seat.id);
    return intervene(state, seats, { type: 'concede', side });
  },
};
