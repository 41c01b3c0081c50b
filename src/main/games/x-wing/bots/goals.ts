// What the objectives ask of each ship, and what they make it worth. No level knows any more of a scenario than this.
import { attachment } from '@engine/memory';
import { sum } from '@engine/statistics';
import { distance, type Pose } from '@shared/geometry/plane';
import { SIDES, otherSide, type Side } from '@shared/play';
import { lastRound, objectivesOf, type Edge, type Objective } from '@shared/x-wing/mission';
import type { Ship, ShipId, Table } from '@shared/x-wing/table';
import { centreOf } from '../rules/measuring';
import { scoreOf, shipsIn, standingOf } from '../rules/objectives';
import { isInPlay, shipsInPlay } from '../rules/pieces';
import { chassisOf, healthOf, maxShieldsOf } from '../rules/stats';
import { printedPointsOf } from '../squads/legality';

export interface Goal {
  /** To fight, to keep away until the rounds run out, or to leave by this edge. */
  errand: 'fight' | 'flee' | Edge;
  /** What its loss would cost its side, in ships that no objective names. */
  stake: number;
  /** Its stake as a share of the highest on its side: how much the enemy wants this ship. */
  priority: number;
  /** How much more or less than its stake it should fear damage, given the time left. */
  caution: number;
}

const PLAIN: Goal = { errand: 'fight', stake: 1, priority: 1, caution: 1 };

/** Added to the stake of a ship whose loss would decide an objective. */
const DECISIVE = 3;
/** An enemy this near to a ship that is being guarded is worth this much more. */
const MENACE = { reach: 400, factor: 1.5 };
/** With no more rounds than this to come, a side that is behind takes risks, and one that is ahead takes none. */
const ENDGAME = { pressing: 2, stalling: 1, caution: 0.4 };
/** With no round limit, caution wears off over these rounds, so that no two ships circle for ever. */
const PATIENCE = { rounds: 30, least: 0.1 };
/** Millimetres: what a round covers, and what a degree of turn is as bad as. */
export const PACE = 160;
export const PER_DEGREE = 1.5;

const OUTWARD: Record<Edge, number> = { right: 0, top: 90, left: 180, bottom: 270 };

export const gapToEdge = ({ map }: Table, { x, y }: Pick<Pose, 'x' | 'y'>, edge: Edge): number =>
  ({ left: x, right: map.width - x, bottom: y, top: map.height - y })[edge];

export const wayToEdge = (table: Table, pose: Pose, edge: Edge) =>
  gapToEdge(table, pose, edge) + PER_DEGREE * Math.abs(((pose.heading - OUTWARD[edge] + 540) % 360) - 180);

/** How many more of its ships must be lost to decide it. Infinite if it does not turn on this ship. */
function lossesToDecide(table: Table, objective: Objective, ship: Ship): number {
  if (!('ships' in objective) || !objective.ships.includes(ship.id)) return Infinity;
  if (standingOf(table, objective) === 'met') return Infinity;
  if (objective.type === 'protect') return 1;
  const lost = shipsIn(table, objective, 'destroyed');
  if (objective.type !== 'destroy') return objective.ships.length - objective.count - lost + 1;
  // To destroy them all is simply to fight.
  const isEveryShip = objective.count === table.ships.filter(({ side }) => side === ship.side).length;
  return isEveryShip ? Infinity : objective.count - lost;
}

/** Whether losing this one ship would decide an objective. */
export const isDecisive = (table: Table, ship: Ship): boolean =>
  table.mission.objectives.some((objective) => lossesToDecide(table, objective, ship) === 1);

const openObjectives = (table: Table, side: Side) =>
  objectivesOf(table, side).filter((objective) => standingOf(table, objective) === 'open');

/** SC-1 and SC-3: who would win if the last round ended now. Null for a draw, or with no limit. */
export function favouredSide(table: Table): Side | null {
  if (table.mission.rounds === null) return null;
  const isIdle = (side: Side) => objectivesOf(table, side).length === 0;
  const [ready, rival] = SIDES.filter((side) => !isIdle(side) && openObjectives(table, side).length === 0);
  const outright = rival ? undefined : (ready ?? SIDES.find(isIdle));
  const lead = scoreOf(table, 'rebels') - scoreOf(table, 'imperials');
  return outright ?? (lead === 0 ? null : lead > 0 ? 'rebels' : 'imperials');
}

const strengthOf = (table: Table, side: Side) =>
  sum(
    shipsInPlay(table).map((ship) =>
      ship.side === side ? (printedPointsOf(ship) * healthOf(ship)) / (chassisOf(ship).hull + maxShieldsOf(ship)) : 0,
    ),
  );

/** A ship whose side has more to do stays for that, for as long as it could still leave in time. */
function exitFor(table: Table, ship: Ship): Edge | undefined {
  const open = openObjectives(table, ship.side);
  // The port wins at once, and without it leaving wins nothing.
  if (open.some(({ type }) => type === 'port')) return undefined;
  const exits = objectivesOf(table, ship.side).flatMap((objective) =>
    objective.type === 'leave' && objective.ships.includes(ship.id) ? objective : [],
  );
  const edge = (exits.find((exit) => open.includes(exit)) ?? exits[0])?.edge;
  if (!edge || open.every(({ type }) => type === 'leave')) return edge;
  if (!isInPlay(ship)) return undefined;
  const moves = wayToEdge(table, { heading: 0, ...centreOf(table, ship) }, edge) / PACE;
  return open.some(({ type }) => type === 'leave') && table.round + moves + 1 > lastRound(table) ? edge : undefined;
}

function goalsOn(table: Table): Map<ShipId, Goal> {
  const { objectives, rounds } = table.mission;
  if (!objectives.some((objective) => 'ships' in objective)) return new Map();
  const [ships, favoured, roundsLeft] = [shipsInPlay(table), favouredSide(table), lastRound(table) - table.round];
  const stakeOf = (ship: Ship) =>
    1 + DECISIVE / Math.max(1, Math.min(...objectives.map((objective) => lossesToDecide(table, objective, ship))));
  const stakes = new Map(table.ships.map((ship) => [ship, stakeOf(ship)]));
  const stakesOn = (side: Side) => ships.flatMap((ship) => (ship.side === side ? (stakes.get(ship) ?? 1) : []));
  const guarded = ships.filter((ship) => (stakes.get(ship) ?? 1) > Math.min(...stakesOn(ship.side)));

  const goalFor = (ship: Ship, stake: number): Goal => {
    const [side, enemy] = [ship.side, otherSide(ship.side)];
    const priority = stake / Math.max(stake, ...stakesOn(side));
    // Keeping away stops nobody from leaving, or from reaching the port.
    const mayStall = favoured === side && openObjectives(table, enemy).every(({ type }) => type === 'destroy');
    const isOutgunned = strengthOf(table, side) < strengthOf(table, enemy);
    const flees =
      mayStall && priority === 1 && (guarded.includes(ship) || isOutgunned || roundsLeft <= ENDGAME.stalling);
    const isMenace = (ward: Ship) =>
      ward.side === enemy &&
      ships.includes(ship) &&
      distance(centreOf(table, ward), centreOf(table, ship)) < MENACE.reach;
    const menace = priority === 1 && guarded.includes(ship) ? 1 : guarded.some(isMenace) ? MENACE.factor : 1;
    const presses = favoured !== side && roundsLeft <= ENDGAME.pressing && stake === 1;
    return {
      errand: exitFor(table, ship) ?? (flees ? 'flee' : 'fight'),
      stake: stake * menace,
      priority: priority * menace,
      caution:
        (rounds === null
          ? Math.max(PATIENCE.least, 1 - table.round / PATIENCE.rounds)
          : presses
            ? ENDGAME.caution
            : 1) / menace,
    };
  };
  return new Map([...stakes].map(([ship, stake]) => [ship.id, goalFor(ship, stake)]));
}

// A view never changes, and is asked this for every move that is weighed.
const goals = attachment<Map<ShipId, Goal>>();

export const goalOf = (view: Table, { id }: Ship): Goal =>
  (goals.get(view) ?? goals.set(view, goalsOn(view))).get(id) ?? PLAIN;

export function exitOf(view: Table, ship: Ship): Edge | null {
  const { errand } = goalOf(view, ship);
  return errand === 'fight' || errand === 'flee' ? null : errand;
}
