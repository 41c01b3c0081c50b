import type { TableRights } from '@engine/game';
import { Refusal } from '@engine/refusal';
import { SIDES, otherSide, type Side } from '@shared/play';
import { RANDOM, REBEL_SQUADS, isCustom, type AnySetup, type CustomSetup } from '@shared/x-wing/setup';
import { capitalised } from '@shared/words';
import type { Types } from './rules/state';
import { readSetup } from './setup/read';
import { canAttackPort } from './squads/legality';
import { intervene } from './stepping';

const concessionId = (side: Side) => `concede:${side}`;

/** The squads stay on their sides. A side that gains seats draws random squads, and one that loses them drops its last. */
function customRematch(setup: CustomSetup): CustomSetup {
  const { rebels, imperials } = setup.squads;
  const resized = (squads: typeof rebels, { length }: typeof rebels) =>
    Array.from({ length }, (_, place) => squads[place] ?? RANDOM);
  // RU-9: the Rebels must not be left without a torpedo.
  const armed = rebels.findIndex((squad) => squad === RANDOM || squad.ships.some(canAttackPort));
  const kept = rebels.slice(Math.max(0, armed + 1 - imperials.length));
  return { ...setup, squads: { rebels: resized(kept, imperials), imperials: resized(imperials, rebels) } };
}

/** The set-up for the next game, in which the players change sides. */
function rematch(input: unknown): AnySetup {
  const setup = readSetup(input);
  if (isCustom(setup)) return customRematch(setup);
  const rebels = [...new Set([...setup.rebels, ...REBEL_SQUADS])].slice(0, setup.imperialSeats);
  return { ...setup, rebels, imperialSeats: setup.rebels.length };
}

export const rights: TableRights<Types> = {
  list: ({ context: { table, result } }) =>
    (result ? [] : SIDES).map((side) => ({
      id: concessionId(side),
      label: `Concede for the ${capitalised(side)}`,
      detail: `The game ends now, and the ${capitalised(otherSide(side))} win.`,
      seats: table.seats.filter((seat) => seat.side === side).map(({ id }) => id),
    })),

  apply(state, id) {
    const side = SIDES.find((candidate) => concessionId(candidate) === id);
    if (!side) throw new Refusal({ reason: `"${id}" cannot be done now.`, rule: 'RU-51' });
    const seats = state.context.table.seats.map((seat) => seat.id);
    return intervene(state, seats, { type: 'concede', side });
  },

  rematch,
};
