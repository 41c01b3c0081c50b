// A listed scenario in words.
import { otherSide, type Side } from '@shared/play';
import { count } from '@shared/words';
import type { Objective } from '@shared/x-wing/mission';
import { objectiveInWords } from '@shared/x-wing/objective-words';
import type { ScenarioListing } from '@shared/x-wing/scenario';

/** Every ship, as the scenario gives it and as the main process has read it. */
export const shipsIn = ({ scenario, squads }: ScenarioListing) =>
  scenario.squads.flatMap(({ side, ships }, squad) =>
    ships.flatMap((given, place) => {
      const read = squads[squad]?.[place];
      return read ? [{ ...given, ...read, side }] : [];
    }),
  );

/** What the side must do, as sentences. */
export function aimOf(listing: ScenarioListing, side: Side): string {
  const { objectives, rounds } = listing.scenario;
  const ships = shipsIn(listing).map(({ name, side: own }) => ({ id: name, name, side: own }));
  const own = objectives
    .filter((objective) => objective.side === side)
    .map((objective): Objective => {
      if (objective.type === 'port') return objective;
      const whose = objective.type === 'destroy' ? otherSide(side) : side;
      const named = objective.ships ?? ships.filter((ship) => ship.side === whose).map(({ name }) => name);
      if (objective.type === 'protect') return { ...objective, ships: named };
      return { ...objective, ships: named, count: objective.count ?? named.length };
    });
  if (own.length > 0) return own.map((objective) => `${objectiveInWords(objective, ships, rounds)}.`).join(' ');
  return `Stop the other side${rounds === null ? '' : ` for ${count(rounds, 'round')}`}.`;
}

export const lengthOf = ({ scenario: { rounds } }: ScenarioListing): string =>
  rounds === null ? 'No round limit' : count(rounds, 'round');
