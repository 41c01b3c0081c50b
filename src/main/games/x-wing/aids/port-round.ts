// The earliest round in which a Rebel could fire at the port if nothing were in its way, and its chance of winning.
import { attachment, boundedMemory } from '@engine/memory';
import { bearingTo, distance, type Pose } from '@shared/geometry/plane';
import type { PortOdds } from '@shared/x-wing/aids';
import { lastRound } from '@shared/x-wing/mission';
import { LANES, PORT, type Ship, type Slot, type Table } from '@shared/x-wing/table';
import { portSlot, sameSlot, slotPose, trenchOf } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { portChance } from '../odds/shot';
import { dialEntries } from '../rules/dials';
import { stressAfter } from '../rules/maneuvers';
import { ION_DRIFT } from '../rules/movement/activation';
import { endPose } from '../rules/movement/templates';
import { baseOf, isOnTable } from '../rules/pieces';
import { firesByFocus, isIonised, mindsStress } from '../rules/stats';
import { torpedoesOn } from '../scenarios/trench-run/port';
import { LANE_MOVES, isAtPort, slotAfter, zoneUnder } from '../scenarios/trench-run/zones';

interface Spot {
  pose: Pose | null;
  slot: Slot | null;
  stress: number;
}

/** The search keeps only this many of the most promising surface poses each round. */
const BEAM_WIDTH = 24;
/** In rounds. It is enough to cross the largest table and then run the longest trench. */
const HORIZON = 40;
const TURNING_COST_PER_DEGREE = 1.2;
const STRESS_COST = 80;

function surfaceMoves(table: Table, ship: Ship, pose: Pose, stress: number): Spot[] {
  const unstressed = { ...ship, pose, slot: null, tokens: { ...ship.tokens, stress: 0 } };
  return dialEntries(table, unstressed).flatMap(({ maneuver, difficulty, barred }): Spot[] => {
    if (barred || (stress > 0 && difficulty === 'red')) return [];
    if (!maneuver)
      return LANES.map((lane) => ({ pose: null, slot: { zone: zoneUnder(table.map, pose) ?? 1, lane }, stress }));
    const end = endPose(baseOf(ship, pose), maneuver);
    const after = stressAfter(stress, difficulty);
    return isOnTable(table, baseOf(ship, end)) ? [{ pose: end, slot: null, stress: after }] : [];
  });
}

function trenchMoves(table: Table, slot: Slot, stress: number): Spot[] {
  const onward = slot.zone === trenchOf(table.map).zones ? [] : LANE_MOVES.map((move) => slotAfter(slot, move));
  return [
    ...onward.flatMap((next) => (next ? [{ pose: null, slot: next, stress }] : [])),
    { pose: slotPose(table.map, 'rebels', slot), slot: null, stress },
  ];
}

function mostPromising(table: Table, spots: Spot[]): Spot[] {
  const goal = slotPose(table.map, 'rebels', portSlot(table.map));
  const cost = ({ pose, stress }: Spot) => {
    if (!pose) return -Infinity;
    const away = distance(pose, goal) + Math.abs(pose.y - goal.y) + stress * STRESS_COST;
    return zoneUnder(table.map, pose) ? away / 2 : away + Math.abs(bearingTo(pose, goal)) * TURNING_COST_PER_DEGREE;
  };
  const key = ({ pose, slot, stress }: Spot) =>
    [
      stress,
      slot?.zone,
      slot?.lane,
      ...(pose ? [pose.x / 10, pose.y / 10, pose.heading / 5].map(Math.round) : []),
    ].join();
  const distinct = [...new Map(spots.map((spot) => [key(spot), spot])).values()];
  const onSurface = distinct.filter((spot) => spot.pose).map((spot) => ({ spot, cost: cost(spot) }));
  const best = onSurface.sort((a, b) => a.cost - b.cost).slice(0, BEAM_WIDTH);
  return [...distinct.filter((spot) => spot.slot), ...best.map(({ spot }) => spot)];
}

/** Null if it cannot by the last round. `canStillLock` is for a ship that has moved this round but not yet acted. */
function earliestPortRound(table: Table, ship: Ship, canStillLock: boolean): number | null {
  if (torpedoesOn(ship) === 0 || (!ship.pose && !ship.slot)) return null;
  const isLocked = ship.locks.includes(PORT);
  const isInPlace = ({ slot }: Spot) => sameSlot(slot, portSlot(table.map));
  let spots: Spot[] = [{ pose: ship.pose, slot: ship.slot, stress: ship.tokens.stress }];
  const canActWith = (stress: number) => stress === 0 || !mindsStress(ship);
  // A focus token lasts only this round. In a later one Deadeye needs an action, as a lock does.
  const mayPayByFocus = ship.tokens.focus > 0 && firesByFocus(ship);
  const firesNow = isLocked || mayPayByFocus || (canStillLock && canActWith(ship.tokens.stress));
  if (ship.activated && !ship.hadCombatTurn && firesNow && spots.some(isInPlace)) return table.round;

  let round = ship.activated ? table.round + 1 : table.round;
  if (isIonised(ship) && ship.pose) {
    spots = [{ pose: endPose(baseOf(ship), ION_DRIFT), slot: null, stress: ship.tokens.stress }];
    round++;
  }
  for (; round <= Math.min(lastRound(table), table.round + HORIZON); round++) {
    const reached = spots.flatMap(({ pose, slot, stress }) =>
      slot ? trenchMoves(table, slot, stress) : pose ? surfaceMoves(table, ship, pose, stress) : [],
    );
    if (reached.some((spot) => isInPlace(spot) && (isLocked || canActWith(spot.stress)))) return round;
    spots = mostPromising(table, reached);
  }
  return null;
}

const memories = attachment<ReturnType<typeof boundedMemory<number | null>>>();

/** The aids are made at every step, and these answers are slow and seldom change. They are kept with the game's map. */
const recall = ({ map }: Table, facts: unknown[], workOut: () => number | null) =>
  (memories.get(map) ?? memories.set(map, boundedMemory(1000)))(JSON.stringify(facts), workOut);

export function portRoundOf(view: View, shown: Ship): number | null {
  const canStillLock = view.phase === 'activation' && view.active === shown.id;
  // A ship counts as activated from its reveal, but this round's move is still ahead of it.
  const ship = canStillLock && view.isAboutToMove ? { ...shown, activated: false } : shown;
  const { pose, slot, tokens, locks, upgrades, faceUp, activated, hadCombatTurn, pilot } = ship;
  const turn = [view.round, activated, hadCombatTurn, canStillLock];
  const facts = [turn, pilot, pose, slot, tokens.stress, tokens.ion, tokens.focus, locks, upgrades, faceUp];
  return recall(view, facts, () => earliestPortRound(view, ship, canStillLock));
}

function chanceFor(table: Table, ship: Ship, tokens: number): number {
  const { pilot, upgrades, faceUp, primed, locks } = ship;
  const facts = [pilot, upgrades, faceUp, primed, locks.includes(PORT), ship.tokens.focus, tokens];
  return recall(table, facts, () => portChance(table, ship, tokens)) ?? 0;
}

/** A focus token or a primed card lasts only for this round, so it counts only where the shot can be taken. */
export function portOddsOf(table: Table, held: Ship): PortOdds {
  const ship = isAtPort(table, held) ? held : { ...held, primed: [], tokens: { ...held.tokens, focus: 0 } };
  const tokens = ship.tokens.stayOnTarget;
  return { dice: tokens + 1, win: chanceFor(table, ship, tokens), winWithMore: chanceFor(table, ship, tokens + 1) };
}
