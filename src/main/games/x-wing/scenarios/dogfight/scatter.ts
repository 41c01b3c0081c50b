// DF-30: asteroids that nobody has to place.
import { randomBelow, seededChance } from '@engine/chance';
import { SHAPES, asteroidAt } from '@shared/x-wing/asteroids';
import type { Asteroid, TableMap } from '@shared/x-wing/table';
import { fieldOf, whyNotPlaced } from './placing';

/** Of the seed. Random squads have -1 and -2. */
const STREAM = -3;
/** Misses in a row, after which the field is taken to be full and is begun again. */
const PATIENCE = 200;

/** All six, the largest first, each anywhere that DF-6 allows. */
export function scattered(map: TableMap, seed: number): Asteroid[] {
  const chance = seededChance(seed, STREAM);
  const { minX, maxX, minY, maxY } = fieldOf(map);
  const between = (min: number, max: number) => min + randomBelow(chance, Math.floor(max - min));
  let asteroids: Asteroid[] = [];
  for (let misses = 0; asteroids.length < SHAPES.length;) {
    const pose = { x: between(minX, maxX), y: between(minY, maxY), heading: between(0, 360) };
    const asteroid = asteroidAt(SHAPES.length - asteroids.length, pose);
    if (!whyNotPlaced({ map, asteroids }, asteroid)) [asteroids, misses] = [[...asteroids, asteroid], 0];
    else if (++misses === PATIENCE) [asteroids, misses] = [[], 0];
  }
  return asteroids;
}
