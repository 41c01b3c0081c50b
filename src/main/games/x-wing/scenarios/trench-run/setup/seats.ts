// Who sits at the table, when and where each squad comes on, and why a custom game cannot start.
import { SIDES, type Reason, type Side } from '@shared/play';
import {
  RANDOM,
  isCustom,
  presetSeatIds,
  usualHanRound,
  type AnySetup,
  type CustomSetup,
  type Setup,
} from '@shared/x-wing/setup';
import type { Member, Squad } from '@shared/x-wing/squad';
import type { SquadSeat } from '@shared/x-wing/table';
import { canAttackPort, squadProblems, uniqueNamesIn } from '../../../squads/legality';
import { PRESETS } from '../../../squads/presets';
import { drawSquads } from '../../../squads/random';
import { SINGULAR, oneLine, unusedLabel } from '../../labels';
import { PATROL_POINTS } from '../patrol';

export type SeatWithShips = SquadSeat & { members: Member[] };

/** TR-10 to TR-13 and RU-4. */
function presetSeatsOf(setup: Setup): SeatWithShips[] {
  return [
    ...setup.rebels.map((squad) => ({
      id: squad,
      members: PRESETS[squad].ships,
      side: 'rebels' as const,
      faction: 'rebels' as const,
      label: PRESETS[squad].label,
      ...(squad === 'han'
        ? {
            round: setup.hanRound ?? usualHanRound(setup.rounds),
            station: 'eitherLine' as const,
            afterLosses: setup.rebels.length,
          }
        : { round: 1, station: 'rebelLine' as const }),
    })),
    ...presetSeatIds(setup).imperials.map((id, index) => {
      const round = index + 1;
      const squad = id === 'vader' ? 'vader' : 'tie';
      return {
        id,
        members: PRESETS[squad].ships,
        side: 'imperials' as const,
        faction: 'imperials' as const,
        label: squad === 'vader' ? PRESETS.vader.label : `${PRESETS.tie.label} ${round}`,
        round,
        station: round === 1 ? ('patrol' as const) : ('imperialLine' as const),
      };
    }),
  ];
}

/** `squad` is null while a random one waits for a seed. */
export type CustomSeat = SquadSeat & { squad: Squad | null };

const NO_TORPEDO = {
  reason: 'The Rebels need Proton Torpedoes on at least one small ship, or they cannot attack the port.',
  rule: 'RU-9',
};

function scheduleOf(side: Side, place: number): Pick<SquadSeat, 'round' | 'station'> {
  if (side === 'rebels') return { round: 1, station: 'rebelLine' };
  return { round: place + 1, station: place === 0 ? 'patrol' : 'imperialLine' };
}

/** TR-44 and RU-9. Ids and labels never depend on the seed. */
export function customSeatsOf({ squads, squadSeed }: CustomSetup, gameSeed?: number): CustomSeat[] {
  const seed = squadSeed ?? gameSeed;
  const seats: CustomSeat[] = [];
  for (const side of SIDES) {
    const drawn = seed === undefined ? [] : drawSquads(seed, side, squads[side]);
    for (const [place, given] of squads[side].entries()) {
      const name = (given !== RANDOM && oneLine(given.name)) || `${SINGULAR[side]} squad ${place + 1}`;
      seats.push({
        id: `${SINGULAR[side].toLowerCase()}${place + 1}`,
        side,
        faction: side,
        label: unusedLabel(
          seats.map(({ label }) => label),
          name,
        ),
        ...scheduleOf(side, place),
        ...(side === 'imperials' && squads[side].length === 1 && { patrolPoints: PATROL_POINTS }),
        squad: given === RANDOM ? (drawn[place] ?? null) : given,
      });
    }
  }
  return seats;
}

/** Without a seed, a random squad has no members yet. */
export function seatsOf(setup: AnySetup, seed?: number): SeatWithShips[] {
  if (!isCustom(setup)) return presetSeatsOf(setup);
  return customSeatsOf(setup, seed).map(({ squad, ...seat }) => ({ ...seat, members: squad?.ships ?? [] }));
}

/** TR-45. A clash is reported only for the later seat, so that it appears once. */
function clashes(squad: Squad, earlier: CustomSeat[]): Reason[] {
  return [...new Set(uniqueNamesIn(squad.ships))].flatMap((name) => {
    const rival = earlier.find((seat) => uniqueNamesIn(seat.squad?.ships ?? []).includes(name));
    return rival ? [{ reason: `${name} is unique, and is already in ${rival.label}.`, rule: 'TR-45' }] : [];
  });
}

/** A problem of a whole side is reported for its first seat. A random squad always has a torpedo. */
export function problemsOf(seat: CustomSeat, seats: CustomSeat[]): Reason[] {
  const { squad, side } = seat;
  if (!squad) return [];
  if (squad.side !== side)
    return [
      {
        reason: `This is ${side === 'rebels' ? 'an Imperial squad in a Rebel' : 'a Rebel squad in an Imperial'} seat.`,
        rule: 'XW-37',
      },
    ];
  const allies = seats.filter((other) => other.side === side);
  const earlier = allies.slice(0, allies.indexOf(seat));
  const isUnarmed = side === 'rebels' && !allies.some((ally) => ally.squad?.ships.some(canAttackPort) ?? true);
  return [
    ...squadProblems(squad),
    ...clashes(squad, earlier),
    ...(isUnarmed && earlier.length === 0 ? [NO_TORPEDO] : []),
  ];
}
