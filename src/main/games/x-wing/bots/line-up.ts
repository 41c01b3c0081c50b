// Deployment where there is no port to run at. Every level but random deploys alike.
import { best, randomBelow, type Chance } from '@engine/chance';
import { sum } from '@engine/statistics';
import { distance } from '@shared/geometry/plane';
import type { Advice } from '@shared/play';
import { PLACE, type XWingDecision } from '@shared/x-wing/decision';
import type { Placement } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { placementProblems } from '../rules/deployment/formations';
import { centreOf } from '../rules/measuring';
import { piece, shipsInPlay } from '../rules/pieces';
import { strikesOn, trapRisk } from './asteroids';
import { landsOnMine } from './bombs';
import { wayToGo } from './errands';
import { exitOf, goalOf } from './goals';
import { edgeRisk, nextSpots } from './lookahead';

/** Millimetres: between the line-ups that are tried, and of chance in choosing among them. */
const SLIDE = 55;
const JITTER = 120;
/** What a start is charged, in millimetres, for having every move blocked, and for a last resort. */
const BLOCKED = 500;
const TRAPPED = 2000;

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
