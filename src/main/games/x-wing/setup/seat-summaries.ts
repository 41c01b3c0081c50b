import { isCustom, type AnySetup, type SeatSummary } from '@shared/x-wing/setup';
import type { Member } from '@shared/x-wing/squad';
import type { SquadSeat } from '@shared/x-wing/table';
import { card, pilot } from '../cards/registry';
import { chassis } from '../cards/ships';
import { PATROL_POINTS } from '../rules/deployment/patrol';
import { customSeatsOf, problemsOf, seatsOf } from '../rules/opening/seats';
import { verdictOn } from '../squads/legality';

function arrivalOf({ station, round }: SquadSeat, allies: number): string {
  if (station === 'eitherLine') return `Arrives in round ${round}, or once ${allies} Rebel ships are lost`;
  if (station !== 'patrol') return round === 1 ? 'There from the start' : `Arrives in round ${round}`;
  return allies === 1 ? `There from the start, up to ${PATROL_POINTS} points on patrol` : 'On patrol from the start';
}

function summaryOf(seat: SquadSeat, members: Member[], seats: SquadSeat[]): SeatSummary {
  return {
    id: seat.id,
    side: seat.side,
    label: seat.label,
    arrival: arrivalOf(seat, seats.filter(({ side }) => side === seat.side).length),
    ships: members.map((member) => ({
      pilot: pilot(member.pilot).name,
      chassis: chassis[pilot(member.pilot).chassis].name,
      model: pilot(member.pilot).chassis,
      upgrades: member.upgrades.map((id) => card(id).name),
    })),
  };
}

export function seatSummaries(setup: AnySetup): SeatSummary[] {
  if (!isCustom(setup)) return seatsOf(setup).map((seat, _, seats) => summaryOf(seat, seat.members, seats));
  return customSeatsOf(setup).map((seat, _, seats) => {
    const { squad } = seat;
    const summary = summaryOf(seat, squad?.ships ?? [], seats);
    if (!squad) return summary;
    const problems = problemsOf(seat, seats).map(({ reason }) => reason);
    return { ...summary, own: { squad, points: verdictOn(squad).scenarioPoints, problems } };
  });
}
