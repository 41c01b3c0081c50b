// New ships.
import type { Ship, Tokens } from '@shared/x-wing/table';
import { pilot } from '../cards/registry';
import { chassis } from '../cards/ships';
import { maxShieldsOf } from './stats';

export const noTokens = (): Tokens => ({ focus: 0, evade: 0, stress: 0, ion: 0, stayOnTarget: 0 });

type Identity = Pick<Ship, 'id' | 'name' | 'number' | 'seat' | 'side' | 'pilot' | 'upgrades'>;

export function freshShip({ id, name, number, seat, side, pilot: pilotId, upgrades }: Identity): Ship {
  const ship: Ship = {
    id,
    name,
    number,
    seat,
    side,
    pilot: pilotId,
    upgrades: [...upgrades],
    base: chassis[pilot(pilotId).chassis].base,
    area: 'reserve',
    pose: null,
    slot: null,
    shields: 0,
    faceDown: 0,
    faceUp: [],
    tokens: noTokens(),
    locks: [],
    touching: [],
    primed: [],
    lentSkill: null,
    actionsTaken: [],
    activated: false,
    hadCombatTurn: false,
    lastShot: false,
  };
  return { ...ship, shields: maxShieldsOf(ship) };
}

/** A name without a letter or digit of the Latin alphabet leaves its ship to go by its number. */
export function namedAs(name: string, number: number): Pick<Ship, 'id' | 'name' | 'number'> {
  const id = name
    .toLowerCase()
    .replaceAll(' ', '-')
    .replace(/[^\w-]/g, '');
  return { id: /\w/.test(id) ? id : `ship-${number}`, name, number };
}

/** A ship without a name of its own goes by its number. */
export function namesFor(pilotId: string, number: number): Pick<Ship, 'id' | 'name' | 'number'> {
  const { callSign, unique } = pilot(pilotId);
  return namedAs(unique ? callSign : `${callSign} ${number}`, number);
}
