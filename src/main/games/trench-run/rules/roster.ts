// The opening table: who sits where, with which ships.
import { seededChance, shuffled } from '@engine/chance';
import { isCustom, type AnySetup, type Setup } from '@shared/trench-run/setup';
import type { Member } from '@shared/trench-run/squad';
import {
  TURBOLASER,
  type Ship,
  type SquadSeat,
  type Table,
  type TableMap,
  type Tokens,
} from '@shared/trench-run/table';
import { pilot } from '../cards/registry';
import { chassis } from '../cards/ships';
import { SQUADS } from '../cards/squads';
import { DEFAULT_MAP } from '../maps';
import { customSeatsOf } from './custom-seats';
import { fullDeck } from './damage-deck';
import { idlePlay, type Play } from './state';
import { maxShieldsOf } from './stats';

/** TR-13. */
const HAN_ROUND = 5;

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

export type MannedSeat = SquadSeat & { members: Member[] };

/** TR-10 to TR-13 and RU-4. */
function presetSeatsOf({ rebels, imperialSeats }: Setup): MannedSeat[] {
  return [
    ...rebels.map((squad) => ({
      id: squad,
      members: SQUADS[squad].ships,
      side: 'rebels' as const,
      label: SQUADS[squad].label,
      ...(squad === 'han'
        ? { round: HAN_ROUND, station: 'eitherLine' as const }
        : { round: 1, station: 'rebelLine' as const }),
    })),
    ...Array.from({ length: imperialSeats }, (_, index) => {
      const round = index + 1;
      const squad = round === imperialSeats ? ('vader' as const) : ('tie' as const);
      return {
        id: squad === 'vader' ? squad : `tie${round}`,
        members: SQUADS[squad].ships,
        side: 'imperials' as const,
        label: squad === 'vader' ? SQUADS.vader.label : `${SQUADS.tie.label} ${round}`,
        round,
        station: round === 1 ? ('patrol' as const) : ('imperialLine' as const),
      };
    }),
  ];
}

/** Without a seed, a random squad has no members yet. */
export function seatsOf(setup: AnySetup, seed?: number): MannedSeat[] {
  if (!isCustom(setup)) return presetSeatsOf(setup);
  return customSeatsOf(setup, seed).map(({ squad, ...seat }) => ({ ...seat, members: squad?.ships ?? [] }));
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
const shipsOf = (seats: MannedSeat[]): Ship[] =>
  seats
    .flatMap(({ id, side, members }) => members.map((member) => ({ ...member, seat: id, side })))
    .map((member, index) => freshShip({ ...member, ...namesFor(member.pilot, index + 1) }));

function turretsOf(map: TableMap, seat: string): Ship[] {
  const turret = (id: string, name: string) =>
    freshShip({ id, name, number: 0, seat, side: 'imperials', pilot: TURBOLASER, upgrades: [] });
  const onSurface = map.turrets.map((point, index): Ship => {
    const letter = String.fromCharCode('A'.charCodeAt(0) + index);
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

export function openingPlay(setup: AnySetup, seed: number, map = setup.map ?? DEFAULT_MAP): Play {
  const chance = seededChance(seed);
  const manned = seatsOf(setup, seed);
  const seats = manned.map(({ members: _members, ...seat }) => seat);
  const deck = () => ({ draw: shuffled(chance, fullDeck()), discards: [] });
  const patrol = seats.find((seat) => seat.station === 'patrol');
  if (!patrol) throw new Error('The Imperials have no patrol.');
  const table: Table = {
    map,
    seats,
    hardTurrets: setup.hardTurrets,
    round: 0,
    ships: shipsOf(manned),
    turrets: turretsOf(map, patrol.id),
    active: null,
    attack: null,
    ...(isCustom(setup) && { isCustom: true }),
  };
  return idlePlay(table, { decks: { rebels: deck(), imperials: deck() }, chance, dials: {}, faceDown: {} });
}
