import { defaultMapFor, isSameMap } from '@shared/x-wing/maps';
import { RANDOM, REBEL_SQUADS, isCustom, type AnySetup, type CustomSetup } from '@shared/x-wing/setup';
import { canAttackPort } from '../../../squads/legality';
import { readSetup } from './read';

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
export function rematch(input: unknown): AnySetup {
  const setup = readSetup(input);
  if (isCustom(setup)) return customRematch(setup);
  const rebels = [...new Set([...setup.rebels, ...REBEL_SQUADS])].slice(0, setup.imperialSeats);
  const next = { ...setup, rebels, imperialSeats: setup.rebels.length };
  // MAP-9: uneven sides that played on their default map get the one for their new numbers.
  return isSameMap(setup.map, defaultMapFor(setup)) ? { ...next, map: defaultMapFor(next) } : next;
}
