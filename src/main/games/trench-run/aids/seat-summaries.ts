import type { SeatSummary, Setup } from '@shared/trench-run/setup';
import type { SquadSeat } from '@shared/trench-run/table';
import { card, pilot } from '../cards/registry';
import { chassis } from '../cards/ships';
import { SQUADS } from '../cards/squads';
import { seatsOf } from '../rules/roster';

function arrivalOf({ station, round }: SquadSeat, rebelSeats: number): string {
  if (station === 'eitherLine') return `Arrives in round ${round}, or once ${rebelSeats} Rebel ships are lost`;
  if (station === 'patrol') return 'On patrol from the start';
  return round === 1 ? 'There from the start' : `Arrives in round ${round}`;
}

export function seatSummaries(setup: Setup): SeatSummary[] {
  return seatsOf(setup).map((seat) => ({
    id: seat.id,
    side: seat.side,
    label: seat.label,
    arrival: arrivalOf(seat, setup.rebels.length),
    ships: SQUADS[seat.squad].ships.map((member) => ({
      pilot: pilot(member.pilot).name,
      chassis: chassis[pilot(member.pilot).chassis].name,
      upgrades: member.upgrades.map((id) => card(id).name),
    })),
  }));
}
