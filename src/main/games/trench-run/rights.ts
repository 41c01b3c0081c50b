import type { TableRights } from '@engine/game';
import { Refusal } from '@engine/refusal';
import { SIDES, otherSide, type Side } from '@shared/play';
import { REBEL_SQUADS, isCustom, type AnySetup } from '@shared/trench-run/setup';
import { capitalised } from '@shared/words';
import type { Play } from './rules/state';
import { readSetup } from './setups';
import { send } from './stepping';

const concessionId = (side: Side) => `concede:${side}`;

export const rights: TableRights<Play> = {
  list: ({ context: { table, result } }) =>
    (result ? [] : SIDES).map((side) => ({
      id: concessionId(side),
      label: `Concede for the ${capitalised(side)}`,
      detail: `The game ends now, and the ${capitalised(otherSide(side))} win.`,
      seats: table.seats.filter((seat) => seat.side === side).map(({ id }) => id),
    })),

  apply(state, id) {
    const side = SIDES.find((candidate) => concessionId(candidate) === id);
    if (!side) throw new Refusal(`"${id}" cannot be done now.`);
    const seats = state.context.table.seats.map((seat) => seat.id);
    return send(state, { type: 'intervene', seats, effects: [{ type: 'concede', side }] });
  },

  rematch(input): AnySetup {
    const setup = readSetup(input);
    // A squad cannot change sides, so the table stays as it was and only the players cross.
    if (isCustom(setup)) return setup;
    const rebels = [...new Set([...setup.rebels, ...REBEL_SQUADS])].slice(0, setup.imperialSeats);
    return { ...setup, rebels, imperialSeats: setup.rebels.length };
  },
};
