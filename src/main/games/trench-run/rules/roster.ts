// The opening table: who sits where, with which ships.
import { seededChance, shuffled } from '@engine/chance';
import type { Setup, SquadId } from '@shared/trench-run/setup';
import { TURBOLASER, type Ship, type SquadSeat, type TableMap, type Tokens } from '@shared/trench-run/table';
import { pilot } from '../cards/registry';
import { chassis } from '../cards/ships';
import { SQUADS } from '../cards/squads';
import { DEFAULT_MAP } from '../maps';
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

/** TR-10 to TR-13 and RU-4. */
export function seatsOf({ rebels, imperialSeats }: Setup): (SquadSeat & { squad: SquadId })[] {
  return [
    ...rebels.map((squad) => ({
      id: squad,
      squad,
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
        squad,
        side: 'imperials' as const,
        label: squad === 'vader' ? SQUADS.vader.label : `${SQUADS.tie.label} ${round}`,
        round,
        station: round === 1 ? ('patrol' as const) : ('imperialLine' as const),
      };
    }),
  ];
}

/** Ships are numbered through the whole table, and one without a name of its own goes by its number. */
function shipsOf(setup: Setup): Ship[] {
  const members = seatsOf(setup).flatMap((seat) => SQUADS[seat.squad].ships.map((member) => ({ seat, member })));
  return members.map(({ seat, member }, index) => {
    const { callSign, unique } = pilot(member.pilot);
    const number = index + 1;
    const name = unique ? callSign : `${callSign} ${number}`;
    return freshShip({
      ...member,
      id: name.toLowerCase().replaceAll(' ', '-'),
      name,
      number,
      seat: seat.id,
      side: seat.side,
    });
  });
}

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

export function openingPlay(setup: Setup, seed: number, map = DEFAULT_MAP): Play {
  const chance = seededChance(seed);
  const seats = seatsOf(setup).map(({ squad: _squad, ...seat }) => seat);
  const deck = () => ({ draw: shuffled(chance, fullDeck()), discards: [] });
  const patrol = seats.find((seat) => seat.station === 'patrol');
  if (!patrol) throw new Error('The Imperials have no patrol.');
  const table = {
    map,
    seats,
    hardTurrets: setup.hardTurrets,
    round: 0,
    ships: shipsOf(setup),
    turrets: turretsOf(map, patrol.id),
    active: null,
    attack: null,
  };
  return idlePlay(table, { decks: { rebels: deck(), imperials: deck() }, chance, dials: {}, faceDown: {} });
}
