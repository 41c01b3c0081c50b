// DF-4 to DF-8, and deployment where there is no port to run at. Every level but random sets up alike.
import { best, randomBelow, type Chance } from '@engine/chance';
import { sum } from '@engine/statistics';
import { distance } from '@shared/geometry/plane';
import type { Advice, Side } from '@shared/play';
import { asteroidAt } from '@shared/x-wing/asteroids';
import { PLACE, type XWingDecision } from '@shared/x-wing/decision';
import type { Asteroid, Placement } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { placementProblems } from '../rules/deployment/formations';
import { centreOf } from '../rules/measuring';
import { piece, shipsInPlay } from '../rules/pieces';
import { whyNotPlaced } from '../scenarios/dogfight/placing';
import { strikesOn, trapRisk } from './asteroids';
import { landsOnMine } from './bombs';
import { exitOf, gapToEdge, goalOf, wayToGo } from './goals';
import { edgeRisk, nextSpots } from './lookahead';

/** Places tried for an asteroid. Few enough that the best of them differs from game to game. */
const TRIES = 24;
/** Millimetres: between the line-ups that are tried, and of chance in choosing among them. */
const SLIDE = 55;
const JITTER = 120;
/** What a start is charged, in millimetres, for having every move blocked, and for a last resort. */
const BLOCKED = 500;
const TRAPPED = 2000;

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

/** In millimetres: how far the ship would start from its friends, its quarry or its errand, and how hemmed in. */
function costOfStart(view: View, { ship: id, pose }: Placement): number {
  const ship = piece(view, id);
  const [spot, others] = [{ pose, stress: 0 }, shipsInPlay(view)];
  const enemies = others.filter(({ side }) => side !== ship.side);
  const moves = nextSpots(ship, spot);
  const blocked = moves.filter((move) => strikesOn(view, ship, move.maneuver, move, pose) > 0).length / moves.length;
  const hazards = BLOCKED * blocked + TRAPPED * (trapRisk(view, ship, spot) + edgeRisk(view, ship, spot));
  const gapsTo = (ships: typeof others) => ships.map((other) => distance(pose, centreOf(view, other)));
  if (goalOf(view, ship).errand !== 'fight') {
    const threats = enemies.flatMap((enemy) => enemy.pose ?? []);
    return hazards + wayToGo(view, ship, pose, threats) - Math.min(view.map.width, ...gapsTo(enemies)) / 2;
  }
  const nearest = (gaps: number[]) => (gaps.length > 0 ? Math.min(...gaps) : 0);
  const quarry = enemies.filter((enemy) => goalOf(view, enemy).priority >= 1);
  const friends = others.filter(({ side }) => side === ship.side);
  return (
    hazards + 2 * nearest(gapsTo(friends)) + nearest(gapsTo(quarry)) / 2 + Math.abs(pose.y - view.map.height / 2) / 4
  );
}

function lineUpReason(view: View, placements: Placement[]): string {
  const ships = placements.map(({ ship }) => piece(view, ship));
  const [leaver, runaway] = [
    ships.find((ship) => exitOf(view, ship)),
    ships.find((ship) => goalOf(view, ship).errand === 'flee'),
  ];
  if (leaver) return `From here ${leaver.name} has a good run at the ${exitOf(view, leaver)} edge.`;
  if (runaway) return `From here ${runaway.name} has room to keep away from the enemy.`;
  const room = view.asteroids.length > 0 ? 'room to fly round the asteroids' : 'room to turn';
  return shipsInPlay(view).some(({ side }) => side === view.side)
    ? `It is the best balance of staying near friends and having ${room}.`
    : `From here there is ${room} on the way to the enemy.`;
}

/** Slides each ready-made line-up along its line. Null if none is on offer. */
export function chooseLineUp(view: View, { options, regions = [] }: XWingDecision, chance: Chance): Advice | null {
  const steps = Math.ceil(view.map.height / SLIDE);
  const most = Math.max(...options.map(({ placements = [] }) => placements.length));
  // The flanks' line-ups are the centre's, slid.
  const patterns = options.flatMap(({ placements }) => (placements?.length === most ? [placements] : []));
  const lineUps = patterns
    .flatMap((placements, place) =>
      Array.from({ length: 2 * steps + 1 }, (_, step) => (step - steps) * SLIDE)
        .filter(
          (shift) => shift === 0 || !patterns.slice(0, place).some(([lead]) => lead?.pose.x === placements[0]?.pose.x),
        )
        .map((shift) => placements.map(({ ship, pose }) => ({ ship, pose: { ...pose, y: pose.y + shift } }))),
    )
    .filter((placements) => Object.keys(placementProblems(view, placements, regions, '')).length === 0);
  if (most === 0 || lineUps.length === 0) return null;
  const costOf = (placements: Placement[]) =>
    sum(placements.map((placement) => costOfStart(view, placement))) / most +
    (landsOnMine(view, { placements }) ? TRAPPED : 0);
  const placements = best(chance, lineUps, (lineUp) => randomBelow(chance, JITTER) - costOf(lineUp));
  return { option: PLACE, payload: { placements }, label: 'Deploy as shown', reason: lineUpReason(view, placements) };
}
