// The chances that a review shows, which are also those that its bench judges.
import { sum } from '@engine/statistics';
import type { Result, Seat, SeatId } from '@shared/play';

export interface Outlook {
  /** That the winner is a Rebel. */
  rebels: number;
  seats: Record<SeatId, number>;
}

/** Those who win together. */
export const teamsOf = (seats: Seat[], sidesWin: boolean): Seat[][] => [
  ...Map.groupBy(seats, ({ id, side }) => (sidesWin ? side : id)).values(),
];

/** A model's chances, made to add up to 1 over the teams, so that a draw is shared between them. */
export function outlookOf(teams: Seat[][], chances: Record<SeatId, number>): Outlook {
  const weights = teams.map((team) => sum(team.map(({ id }) => chances[id] ?? 0)) / team.length);
  const total = sum(weights);
  const outlook: Outlook = { rebels: 0, seats: {} };
  teams.forEach((team, place) => {
    const chance = total > 0 ? (weights[place] ?? 0) / total : 1 / teams.length;
    if (team[0]?.side === 'rebels') outlook.rebels += chance;
    for (const { id } of team) outlook.seats[id] = chance;
  });
  return outlook;
}

export const outcomeOf = (teams: Seat[][], { seats }: Pick<Result, 'seats'>): Outlook =>
  outlookOf(teams, Object.fromEntries(seats.map((id) => [id, 1])));
