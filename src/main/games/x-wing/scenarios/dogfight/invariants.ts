// What must hold at every decision of a dogfight, besides the base rules' invariants.
import type { Table } from '@shared/x-wing/table';
import { whyNotPlaced } from './placing';

/** DF-6 to DF-8. Asteroids never move once ships are on the table, so they are measured only until then. */
export function dogfightViolations({ map, asteroids, ships, mission }: Table): string[] {
  if (mission.game !== 'dogfight' || ships.some(({ area }) => area !== 'reserve')) return [];
  const shapes = new Set(asteroids.map(({ shape }) => shape));
  return [
    ...(shapes.size === asteroids.length ? [] : ['An asteroid is on the table twice.']),
    ...asteroids.flatMap((asteroid, place) =>
      whyNotPlaced({ map, asteroids: asteroids.slice(0, place) }, asteroid)
        ? [`Asteroid ${asteroid.shape} is too near an edge or another.`]
        : [],
    ),
  ];
}
