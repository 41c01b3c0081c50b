import { isCustom, type AnySetup, type SeatSummary } from '@shared/x-wing/setup';
import { verdictOn } from '../../../squads/legality';
import { seatSummary } from '../../seat-summary';
import { customSeatsOf, problemsOf, seatsOf } from './seats';

export function seatSummaries(setup: AnySetup): SeatSummary[] {
  if (!isCustom(setup)) return seatsOf(setup).map((seat) => seatSummary(seat, seat.members));
  return customSeatsOf(setup).map((seat, _, seats) => {
    const { squad } = seat;
    const summary = seatSummary(seat, squad?.ships ?? []);
    if (!squad) return summary;
    const problems = problemsOf(seat, seats).map(({ reason }) => reason);
    return { ...summary, own: { squad, points: verdictOn(squad).scenarioPoints, problems } };
  });
}
