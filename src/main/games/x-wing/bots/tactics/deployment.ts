// Where ships are put on a table with a port to hit.
import { randomBelow, type Chance } from '@engine/chance';
import { sum } from '@engine/statistics';
import { bearingTo, clamp, type Pose } from '@shared/geometry/plane';
import type { Advice } from '@shared/play';
import { PLACE, type XWingDecision } from '@shared/x-wing/decision';
import { isRunAtPort } from '@shared/x-wing/mission';
import { BASE_SIZE, type Placement, type Ship } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import type { ShipView, View } from '@shared/x-wing/view';
import { arrange, fill } from '../../rules/deployment/formations';
import { PACKED } from '../../rules/deployment/line-ups';
import { piece, shipsInPlay } from '../../rules/pieces';
import { landsOnMine } from '../bombs';
import { deploy as usualDeployment } from '../deployment';
import { TUNING } from './tuning';

/** A line varies by up to this many millimetres, so that no one opening answers it. */
const JITTER = { patrol: 45, runner: 5 };
/** Millimetres between ships that fly abreast, so that four of them fit over the trench. */
const ABREAST = 44;
const FILES = [0.5, -0.5, 1.5, -1.5];
/** The share of the table's height that the Rebels spread over, and how far into the trench they point. */
const SPREAD = { most: 0.88, aim: 60 };

const REASONS = {
  packed: 'A roomier line-up would leave a ship off the table.',
  room: 'It is the best of the places that have room.',
  patrol: 'From here the patrol meets the Rebels early in their approach.',
  runners: 'Spread out, they cannot all be blocked, and the low skills that lead have the shortest way.',
  abreast: 'In line with the trench is the quickest way to meet a run.',
  late: 'From this end it meets the pursuers before they reach the run.',
};

const jitter = (chance: Chance, most: number) => randomBelow(chance, 2 * most + 1) - most;

/** The patrol sets up after the Rebels, so it can face them wherever they are. */
function patrolLine(view: View, ships: Ship[], chance: Chance): Placement[] {
  const { rebelLine, imperialLine, height } = view.map;
  const across = shipsInPlay(view).flatMap(({ side, pose }) => (side === 'rebels' && pose ? [pose.y] : []));
  const mean = across.length > 0 ? sum(across) / across.length : height / 2;
  const front = {
    x: Math.min(imperialLine, rebelLine + TUNING.patrolGap + jitter(chance, JITTER.patrol)),
    y: (mean + trenchOf(view.map).laneY.middle) / 2 + jitter(chance, JITTER.patrol) / 2,
    heading: 180,
  };
  return arrange(view, ships, 'patrol', { id: PLACE, label: '', front });
}

function* runnerSpots(view: View, ship: Ship, chance: Chance): Generator<Pose> {
  const [{ rebelLine, height }, { startX, laneY }] = [view.map, trenchOf(view.map)];
  const startsNow = ({ side, seat }: ShipView) =>
    side === 'rebels' && view.seats.some(({ id, station }) => id === seat && station === 'rebelLine');
  const all = view.ships
    .filter(startsNow)
    .sort((a, b) => Number(!a.torpedoes) - Number(!b.torpedoes) || a.skill - b.skill);
  const place = all.findIndex(({ id }) => id === ship.id);
  const gap = Math.min(TUNING.spread, (SPREAD.most * height) / all.length);
  const aside = (place % 2 === 0 ? 1 : -1) * (Math.floor(place / 2) + 0.5) * gap;
  const y = laneY.middle + aside + jitter(chance, JITTER.runner);
  const target = { x: startX + SPREAD.aim, y: clamp(y, laneY.right, laneY.left) };
  for (let x = rebelLine - BASE_SIZE[ship.base] * Math.SQRT1_2; x > 0; x -= BASE_SIZE.small / 4)
    yield { x, y, heading: bearingTo({ x, y, heading: 0 }, target) };
}

function* abreastSpots({ map }: View, { base }: Ship): Generator<Pose> {
  for (let x = map.imperialLine + BASE_SIZE[base] / 2 + 1; x < map.width; x += ABREAST)
    for (const file of FILES) yield { x, y: trenchOf(map).laneY.middle + ABREAST * file, heading: 180 };
}

/** Null where a ready-made line-up is as good. */
function ownLineUp(view: View, { seat, options, regions = [] }: XWingDecision, chance: Chance) {
  const ships = (options[0]?.placements ?? []).map(({ ship }) => piece(view, ship)).sort((a, b) => a.skill - b.skill);
  const station = view.seats.find(({ id }) => id === seat)?.station;
  const [region] = regions;
  // A lone Imperial seat places the rest of its squad behind its own line (TR-44).
  const [placements, reason] =
    view.side === 'imperials' && view.round === 1 && region?.minX === view.map.rebelLine
      ? [patrolLine(view, ships, chance), REASONS.patrol]
      : station === 'rebelLine' && view.side === 'rebels'
        ? [fill(view, ships, regions, (ship) => runnerSpots(view, ship, chance)), REASONS.runners]
        : [
            view.side === 'imperials' ? fill(view, ships, regions, (ship) => abreastSpots(view, ship)) : [],
            REASONS.abreast,
          ];
  if (ships.length === 0 || placements.length < ships.length || landsOnMine(view, { placements })) return null;
  const payload = { placements: placements.map(({ ship, pose }) => ({ ship, pose: { ...pose } })) };
  return { option: PLACE, payload, label: 'Deploy as shown', reason };
}

export function deploy(view: View, decision: XWingDecision, chance: Chance): Advice {
  const offered = (wanted: string) => decision.options.find(({ id }) => id === wanted);
  if (isRunAtPort(view) && !offered(PACKED)) {
    const late = offered('imperial-line');
    if (late && !landsOnMine(view, late)) return { option: late.id, reason: REASONS.late };
    const own = decision.forms.length > 0 && ownLineUp(view, decision, chance);
    if (own) return own;
  }
  const move = usualDeployment(view, decision, chance);
  const label = move.option === PLACE && { label: 'Deploy as shown' };
  return { reason: move.option === PACKED ? REASONS.packed : REASONS.room, ...label, ...move };
}
