// Tables with asteroids and objectives, for the tests of the dogfight and of scenarios.
import { SIDES } from '@shared/play';
import { ASTEROID_REACH } from '@shared/x-wing/asteroids';
import { DEFAULT_DOGFIGHT, type DogfightSetup } from '@shared/x-wing/dogfight';
import type { Mission, Objective } from '@shared/x-wing/mission';
import type { Asteroid } from '@shared/x-wing/table';
import type { Play } from '../rules/state';
import { dogfightOpening } from '../scenarios/dogfight/setup';
import { printedPointsOf } from '../squads/legality';
import { scenario, type Scenario } from './scenario';

type Range = [min: number, max: number];

/** A test rectangle, as in the dogfight's worked examples. */
export function rock([minX, maxX]: Range, [minY, maxY]: Range): Asteroid {
  if (Math.hypot(maxX - minX, maxY - minY) / 2 > ASTEROID_REACH) throw new Error('No asteroid is that large.');
  const outline = [
    { x: minX, y: minY },
    { x: maxX, y: minY },
    { x: maxX, y: maxY },
    { x: minX, y: maxY },
  ];
  return { shape: 1, pose: { x: (minX + maxX) / 2, y: (minY + maxY) / 2, heading: 0 }, outline };
}

/** A table with no ship yet, and none waiting to keep the game alive. */
export const bareTable = (round = 1) => scenario({ keepAlive: false, round });

/** Makes a dogfight of a table that is being set up, between the ships that it has. It stays 1800 by 900. */
export function inSpace(game: Scenario, asteroids: Asteroid[] = [], changes: Partial<Mission> = {}): Scenario {
  const { table } = game.play;
  const { trench: _trench, port: _port, ...map } = table.map;
  const objectives = SIDES.flatMap((side): Objective[] => {
    const ships = table.ships.filter((ship) => ship.side !== side).map(({ id }) => id);
    return ships.length > 0 ? [{ type: 'destroy', side, ships, count: ships.length }] : [];
  });
  const costs = Object.fromEntries(table.ships.map((ship) => [ship.id, printedPointsOf(ship)]));
  const scoring = { costs, limit: 100, halfPoints: false };
  table.map = { ...map, turrets: [] };
  table.asteroids = asteroids;
  table.mission = {
    game: 'dogfight',
    title: 'Dogfight',
    rounds: null,
    tiesReturn: false,
    objectives,
    scoring,
    ...changes,
  };
  return game;
}

/** As `inSpace`, for a scenario with these objectives. It is scored if both sides have one. */
export function withObjectives(game: Scenario, objectives: Objective[], changes: Partial<Mission> = {}): Scenario {
  const { table } = inSpace(game, game.play.table.asteroids, { game: 'scenario', objectives, ...changes }).play;
  const { scoring, ...mission } = table.mission;
  const isScored = SIDES.every((side) => objectives.some((objective) => objective.side === side));
  table.mission = isScored && scoring ? { ...mission, scoring: { ...scoring, limit: null } } : mission;
  return game;
}

/** A real opening with scripted dice, ready for `begin('deployment')`. */
export function openedOn({ table, secrets }: Play): Scenario {
  const game = bareTable();
  Object.assign(game.play, { table, secrets: { ...secrets, chance: game.play.secrets.chance } });
  return game;
}

export const newDogfight = (changes: Partial<DogfightSetup> = {}): Scenario =>
  openedOn(dogfightOpening({ ...DEFAULT_DOGFIGHT, ...changes }, 1));

/** Five of the real asteroids, placed by hand so that the largest fits nowhere. */
export const BLOCKING = [
  [4, 342, 596, 37],
  [5, 575, 585, 45],
  [1, 282, 353, 114],
  [2, 628, 351, 71],
  [3, 454, 343, 90],
].map(([shape, x, y, heading]) => ({ shape, pose: { x, y, heading } }));
