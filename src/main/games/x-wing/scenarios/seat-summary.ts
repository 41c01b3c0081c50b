// A seat as a set-up screen describes it.
import type { Scenario } from '@shared/x-wing/scenario';
import type { SeatSummary } from '@shared/x-wing/setup';
import type { Member } from '@shared/x-wing/squad';
import type { SquadSeat } from '@shared/x-wing/table';
import { card, pilot } from '../cards/registry';
import { chassis } from '../cards/ships';
import { SINGULAR } from './labels';
import { seatsIn } from './opening';

function arrivalOf({ faction, station, round, afterLosses, patrolPoints }: SquadSeat): string {
  const early = afterLosses
    ? `, or once ${afterLosses} ${SINGULAR[faction]} ${afterLosses > 1 ? 'ships are' : 'ship is'} lost`
    : '';
  if (round > 1) return `Arrives in round ${round}${early}`;
  if (station !== 'patrol') return 'There from the start';
  return patrolPoints ? `There from the start, up to ${patrolPoints} points on patrol` : 'On patrol from the start';
}

export function seatSummary(seat: SquadSeat, members: Member[]): SeatSummary {
  return {
    id: seat.id,
    side: seat.side,
    faction: seat.faction,
    label: seat.label,
    arrival: arrivalOf(seat),
    ships: members.map((member) => ({
      pilot: pilot(member.pilot).name,
      chassis: chassis[pilot(member.pilot).chassis].name,
      model: pilot(member.pilot).chassis,
      upgrades: member.upgrades.map((id) => card(id).name),
    })),
  };
}

export const seatSummariesOf = (scenario: Scenario): SeatSummary[] =>
  seatsIn(scenario).map((seat, place) => seatSummary(seat, scenario.squads[place]?.ships ?? []));
