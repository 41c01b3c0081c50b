import type { GameRecord, Standing } from '@shared/campaigns';
import { SIDES, peopleAt, peopleOn } from '@shared/play';

/**
 * Each finished game counts once, by its chosen branch, for those who held its seats at the end.
 * A person with seats on both sides of one game has played each side, and the game once.
 */
export function standingsOf(people: string[], games: GameRecord[]): Standing[] {
  const standings = new Map<string, Standing>();
  const standingOf = (name: string) => {
    const standing = standings.get(name) ?? { name, records: {}, played: 0, won: 0 };
    standings.set(name, standing);
    return standing;
  };
  people.forEach(standingOf);

  for (const { game, seats, branches, counted } of games) {
    const { result, holders = {} } = branches.find(({ id }) => id === counted) ?? {};
    if (!result) continue;
    const winners = result.winner === 'draw' ? [] : peopleAt(result.seats, holders);
    for (const name of peopleAt(
      seats.map(({ id }) => id),
      holders,
    )) {
      const standing = standingOf(name);
      standing.played++;
      standing.won += Number(winners.includes(name));
      for (const side of SIDES.filter((each) => peopleOn(each, seats, holders).includes(name))) {
        const record = ((standing.records[game] ??= {})[side] ??= { played: 0, won: 0 });
        record.played++;
        record.won += Number(winners.includes(name) && side === result.winner);
      }
    }
  }
  return [...standings.values()].sort((one, other) => other.won - one.won || one.played - other.played);
}
