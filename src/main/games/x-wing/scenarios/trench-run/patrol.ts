// TR-44: a lone Imperial seat splits its squad between the patrol and the Imperial line.
import type { Ship } from '@shared/x-wing/table';
import { count, listed } from '@shared/words';
import { scenarioPointsOf } from '../../squads/legality';
import type { FrameOf } from '../../rules/frames';
import type { Offer, Prompt } from '../../rules/prompt';
import type { Play } from '../../rules/state';

export const PATROL_POINTS = 35;

const pointsOf = (ships: Ship[]) => ships.reduce((sum, ship) => sum + scenarioPointsOf(ship), 0);

/** Every group within the limit, the dearest first. Groups of ships that are alike count as one. */
function patrolsFrom(ships: Ship[], limit: number): Ship[][] {
  let groups: Ship[][] = [[]];
  for (const ship of ships) {
    groups = [...groups, ...groups.map((group) => [...group, ship])].filter((group) => pointsOf(group) <= limit);
  }
  const likeness = (group: Ship[]) =>
    group
      .map(({ pilot, upgrades }) => [pilot, ...upgrades.toSorted()].join())
      .sort()
      .join(';');
  return groups
    .filter((group, place) => groups.findIndex((other) => likeness(other) === likeness(group)) === place)
    .sort((a, b) => pointsOf(b) - pointsOf(a));
}

export function patrolPrompt({ table }: Play, { seat }: FrameOf<'pickPatrol'>): Prompt[] {
  const limit = table.seats.find(({ id }) => id === seat)?.patrolPoints ?? 0;
  const squad = table.ships.filter((ship) => ship.seat === seat && ship.area === 'reserve');
  const entries = patrolsFrom(squad, limit).map((group): Offer => {
    const ships = group.map(({ id }) => id);
    const rest = squad.map(({ id }) => id).filter((id) => !ships.includes(id));
    return {
      id: ['patrol', ...ships].join(':'),
      verb: 'patrol',
      label: group.length > 0 ? listed(group.map(({ name }) => name)) : 'No patrol',
      detail: group.length > 0 ? count(pointsOf(group), 'point') : undefined,
      ships,
      effects: [
        { type: 'placeShips', ships, station: 'patrol', mayWait: false },
        { type: 'placeShips', ships: rest, station: 'imperialLine', mayWait: false },
      ],
    };
  });
  const hint = `Up to ${limit} points. The rest start behind the Imperial line.`;
  return [{ seat, kind: 'patrol', prompt: 'Which ships start on patrol?', rule: 'RU-40', hint, entries }];
}
