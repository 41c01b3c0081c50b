// DF-4 to DF-7: initiative, asteroids and edges. Every level but random sets up alike.
import { best, randomBelow, type Chance } from '@engine/chance';
import { sum } from '@engine/statistics';
import { distance } from '@shared/geometry/plane';
import type { Advice, Side } from '@shared/play';
import { asteroidAt } from '@shared/x-wing/asteroids';
import { PLACE, type XWingDecision } from '@shared/x-wing/decision';
import type { Asteroid } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { whyNotPlaced } from '../scenarios/dogfight/placing';
import { gapToEdge } from './goals';

/** Places tried for an asteroid. Few enough that the best of them differs from game to game. */
const TRIES = 24;

const fleetOf = ({ ships }: View, side: Side | null, isOwn: boolean) =>
  ships.filter((ship) => (ship.side === side) === isOwn);

function chooseInitiative(view: View): Advice {
  const [own, enemies] = [fleetOf(view, view.side, true), fleetOf(view, view.side, false)];
  const tied = (ships: typeof own, others: typeof own) =>
    ships.filter(({ skill }) => others.some((other) => other.skill === skill)).length;
  if (tied(own, enemies) > tied(enemies, own))
    return {
      option: 'take',
      reason: 'You have more of the ships that tie on skill, and moving first lets them block.',
    };
  const reason =
    tied(own, enemies) > 0
      ? 'Your ships that tie on skill then act after the enemy has moved, and you pick your edge.'
      : 'No skills tie, so the choice of edge is worth more than the first asteroid.';
  return { option: 'give', reason };
}

function chooseAsteroid(view: View, { options, shapes = [], regions = [] }: XWingDecision, chance: Chance): Advice {
  const [field] = regions;
  const offered = options.flatMap(({ asteroid }) => asteroid ?? []);
  if (!field || offered.length === 0)
    return { option: options[0]?.id ?? '', reason: 'No asteroid that is left will fit.' };
  const between = (least: number, most: number) => Math.ceil(least) + randomBelow(chance, Math.floor(most - least));
  const tried = Array.from({ length: TRIES }, () =>
    asteroidAt(Math.max(...shapes), {
      x: between(field.minX, field.maxX),
      y: between(field.minY, field.maxY),
      heading: randomBelow(chance, 360),
    }),
  ).filter((asteroid) => !whyNotPlaced(view, asteroid));

  const bulkOf = (isOwn: boolean) => sum(fleetOf(view, view.side, isOwn).map(({ base }) => (base === 'large' ? 3 : 1)));
  const wantsRoom = bulkOf(true) > bulkOf(false);
  const middle = { x: view.map.width / 2, y: view.map.height / 2 };
  const worthOf = ({ pose }: Asteroid) => distance(pose, middle) * (wantsRoom ? 1 : -1);
  const { shape, pose } = best(chance, tried.length > 0 ? tried : offered, worthOf);
  const reason = wantsRoom
    ? 'Your squad needs more room than theirs, so this goes well away from the middle.'
    : 'Their squad needs at least as much room as yours, so this crowds the middle.';
  return { option: PLACE, payload: { shape, pose: { ...pose } }, label: `Place asteroid ${shape} as shown`, reason };
}

function chooseEdge(view: View, { options }: XWingDecision, chance: Chance): Advice {
  const { id } = best(chance, options, ({ edge }) =>
    edge ? sum(view.asteroids.map(({ pose }) => gapToEdge(view, pose, edge))) : 0,
  );
  return { option: id, reason: 'On average the asteroids lie furthest from this edge, which leaves room to form up.' };
}

export const SET_UP = { initiative: chooseInitiative, asteroid: chooseAsteroid, edge: chooseEdge };
