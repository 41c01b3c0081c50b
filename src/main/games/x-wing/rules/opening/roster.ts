// New ships, and the opening table.
import { seededChance, shuffled } from '@engine/chance';
import { isCustom, type AnySetup } from '@shared/x-wing/setup';
import { TURBOLASER, type Ship, type Table, type TableMap, type Tokens } from '@shared/x-wing/table';
import { pilot } from '../../cards/registry';
import { chassis } from '../../cards/ships';
import { DEFAULT_MAP } from '../../maps';
import { fullDeck } from '../damage/damage-deck';
import { idlePlay, type Play } from '../state';
import { maxShieldsOf } from '../stats';
import { seatsOf, type SeatWithShips } from './seats';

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

/** A ship without a name of its own goes by its number. */
export function namesFor(pilotId: string, number: number): Pick<Ship, 'id' | 'name' | 'number'> {
  const { callSign, unique } = pilot(pilotId);
  const name = unique ? callSign : `${callSign} ${number}`;
  const id = name
    .toLowerCase()
    .replaceAll(' ', '-')
    .replace(/[^\w-]/g, '');
  return { id, name, number };
}

/** Ships are numbered through the whole table. */
const shipsOf = (seats: SeatWithShips[]): Ship[] =>
  seats
    .flatMap(({ id, side, members }) => members.map((member) => ({ ...member, seat: id, side })))
    .map((member, index) => freshShip({ ...member, ...namesFor(member.pilot, index + 1) }));

export const turretLetter = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);

function turretsOf(map: TableMap, seat: string): Ship[] {
  const turret = (id: string, name: string) =>
    freshShip({ id, name, number: 0, seat, side: 'imperials', pilot: TURBOLASER, upgrades: [] });
  const onSurface = map.turrets.map((point, index): Ship => {
    const letter = turretLetter(index);
    return {
      ...turret(`turret-${letter.toLowerCase()}`, `Turret ${letter}`),
      area: 'surface',
      pose: { ...point, heading: 0 },
    };
  });
  // A trench turret takes up no slot: only its zone matters.
  const inTrench = Array.from({ length: map.trench.zones }, (_, index): Ship => {
    const zone = index + 1;
    return { ...turret(`zone-${zone}-turret`, `Zone ${zone} turret`), area: 'trench', slot: { zone, lane: 'middle' } };
  });
  return [...onSurface, ...inTrench];
}

/** For working out a ship's figures or odds outside any game. */
export const EMPTY_TABLE: Table = {
  map: DEFAULT_MAP,
  seats: [],
  hardTurrets: false,
  round: 0,
  ships: [],
  turrets: [],
  active: null,
  attack: null,
};

export function openingPlay(setup: AnySetup, seed: number): Play {
  // A copy, because what is worked out from a map is kept with it and must end with the game.
  const map = structuredClone(setup.map ?? DEFAULT_MAP);
  const chance = seededChance(seed);
  const filled = seatsOf(setup, seed);
  const seats = filled.map(({ members: _members, ...seat }) => seat);
  const deck = () => ({ draw: shuffled(chance, fullDeck()), discards: [] });
  const patrol = seats.find((seat) => seat.station === 'patrol');
  if (!patrol) throw new Error('The Imperials have no patrol.');
  const table: Table = {
    ...EMPTY_TABLE,
    map,
    seats,
    hardTurrets: setup.hardTurrets,
    ships: shipsOf(filled),
    turrets: turretsOf(map, patrol.id),
    ...(isCustom(setup) && { isCustom: true }),
  };
  return idlePlay(table, { decks: { rebels: deck(), imperials: deck() }, chance, dials: {}, faceDown: {} });
}
