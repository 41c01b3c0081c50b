import { best, pickOne, randomBelow, type Chance } from '@engine/chance';
import type { BotMove } from '@engine/game';
import { sum } from '@engine/statistics';
import { distance, type Pose } from '@shared/geometry/plane';
import { isInside, overlaps, type Square } from '@shared/geometry/square';
import { PLACE, type XWingDecision, type XWingOption } from '@shared/x-wing/decision';
import { isRunAtPort } from '@shared/x-wing/mission';
import { BASE_SIZE, type Placement, type Ship } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { isOnAsteroid } from '../rules/asteroids/overlap';
import { regionsOf } from '../rules/deployment/formations';
import { PACKED } from '../rules/deployment/line-ups';
import { centreOf } from '../rules/measuring';
import { baseOf, obstacles, piece, shipsInPlay } from '../rules/pieces';
import { skillOf } from '../rules/stats';
import { torpedoesOn } from '../scenarios/trench-run/port';
import { landsOnMine } from './bombs';
import { chooseLineUp } from './line-up';

const SPACING = 50;
const FILES = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
/** Up to these skills, a ship flies in the first wave or the second. */
const LEADER_SKILL = 2;
const FRONT_RANK_SKILL = 4;
/** How much further from the enemy, in millimetres, a formation may be and still get picked. */
const JITTER = 70;
/** Ships without a torpedo fly this far out, and leave the straight run to those with one. */
const ESCORT_FILE = 3;

/** The first wave needs the front rank and a straight run to be in time. High skills go behind, as they move last. */
function rebelLineUp(view: View, ships: Ship[], chance: Chance): Placement[] {
  const taken: Square[] = obstacles(view);
  const regions = regionsOf(view.map, 'rebelLine');
  const spots = [0, 1].flatMap((rank) => FILES.map((file) => ({ rank, file })));
  const poseAt = (ship: Ship, { rank, file }: (typeof spots)[number]): Pose => ({
    x: view.map.rebelLine - BASE_SIZE[ship.base] / 2 - 1 - rank * SPACING,
    y: trenchOf(view.map).laneY.middle + file * SPACING,
    heading: 0,
  });
  const isFree = (base: Square) =>
    regions.some((region) => isInside(base, region)) &&
    !taken.some((other) => overlaps(base, other)) &&
    !isOnAsteroid(view, base);
  const isArmed = (ship: Ship) => torpedoesOn(ship) > 0;
  return [...ships.filter(isArmed), ...ships.filter((ship) => !isArmed(ship))].flatMap((ship) => {
    const free = spots.filter((spot) => isFree(baseOf(ship, poseAt(ship, spot))));
    if (free.length === 0) return [];
    const skill = skillOf(view, ship);
    const wanted = isArmed(ship)
      ? {
          rank: skill <= FRONT_RANK_SKILL ? 0 : 1,
          file: skill <= LEADER_SKILL ? 0 : pickOne(chance, skill <= FRONT_RANK_SKILL ? [-2, 2] : [-1, 0, 1]),
        }
      : { rank: 0, file: pickOne(chance, [-ESCORT_FILE, ESCORT_FILE]) };
    const pose = poseAt(
      ship,
      best(chance, free, ({ rank, file }) => -3 * Math.abs(rank - wanted.rank) - Math.abs(file - wanted.file)),
    );
    taken.push(baseOf(ship, pose));
    return [{ ship: ship.id, pose }];
  });
}

function distanceToEnemy(view: View, { ship, pose }: Placement): number {
  const enemies = shipsInPlay(view).filter(({ side }) => side !== piece(view, ship).side);
  const gaps = enemies.map((enemy) => distance(pose, centreOf(view, enemy)));
  return sum(gaps) / Math.max(1, gaps.length);
}

/** Nobody waits a round unless there is no room. */
export function deploy(view: View, decision: XWingDecision, chance: Chance): BotMove {
  const { options, seat } = decision;
  if (options.some(({ id }) => id === PACKED)) return { option: PACKED };
  const lineUp = isRunAtPort(view) ? null : chooseLineUp(view, decision, chance);
  if (lineUp) return lineUp;
  const formations = options.filter((option) => option.placements);
  const station = view.seats.find(({ id }) => id === seat)?.station;
  if (station === 'rebelLine' && isRunAtPort(view)) {
    const ships = formations[0]?.placements?.map(({ ship }) => piece(view, ship)) ?? [];
    const placements = rebelLineUp(view, ships, chance).map(({ ship, pose }) => ({ ship, pose: { ...pose } }));
    if (placements.length > 0) return { option: PLACE, payload: { placements } };
  }
  const isOpeningPatrol =
    station === 'patrol' && view.ships.every((ship) => ship.seat !== seat || ship.area === 'reserve');
  const scoreOf = ({ placements: [leader] = [] }: XWingOption) =>
    !leader ? -Infinity : isOpeningPatrol ? 0 : randomBelow(chance, JITTER) - distanceToEnemy(view, leader);
  return {
    option: best(chance, options, (option) => scoreOf(option) - (landsOnMine(view, option) ? view.map.width : 0)).id,
  };
}
