// Flying in the trench. Only ships of one side can crash, so its own dials tell a side all that it needs.
import { isRunAtPort, lastRound } from '@shared/x-wing/mission';
import { LANES, type Dial, type Ship, type ShipId, type Slot } from '@shared/x-wing/table';
import { sameSlot, trenchOf } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { activationQueue } from '../rules/turn-order';
import { LANE_MOVES, isLaneMove, occupantOf, slotAfter, slotOf, zoneUnder } from '../scenarios/trench-run/zones';
import { bestShot, expectedEnemies, exposure } from './dogfight';
import { goalOf } from './goals';
import { carriesTorpedo, dangerFromWave, isEscort, needOfCover, runChance, waveAt } from './waves';
import { dialsOpenTo } from './wingman';

const MOVES = [...LANE_MOVES, 'exit'] as const;
const CRASH = 1000;
const STEADY = 0.01;

/** Where a trench ship's dial takes it. Null is out of the trench, by an exit or into the wall. */
function destination({ slot }: Ship, dial: Dial | undefined): Slot | null {
  return slot && isLaneMove(dial) ? slotAfter(slot, dial) : null;
}

/** With no run to make or stop, a ship stays for a shot, to hide, or to be carried toward its exit. */
function shelterWorth(view: View, ship: Ship, slot: Slot): number {
  const { errand, stake } = goalOf(view, ship);
  const [placed, enemies] = [{ ...ship, slot, pose: null }, expectedEnemies(view, ship)];
  const lure = errand === 'flee' || errand === 'right' ? 1 : errand === 'fight' ? -0.1 : -1;
  return lure + bestShot(view, placed, enemies) - 0.5 * stake * exposure(view, placed, enemies);
}

/** Above 0 if the slot is better than leaving the trench. */
function slotWorth(view: View, ship: Ship, { zone, lane }: Slot): number {
  if (!isRunAtPort(view) || goalOf(view, ship).errand !== 'fight') return shelterWorth(view, ship, { zone, lane });
  const isLast = zone === trenchOf(view.map).zones;
  // An escort is worth less than any torpedo, and keeps out of the port's lane.
  if (isEscort(view, ship)) return needOfCover(view, waveAt(view, zone) - 1) === 0 ? -1 : lane === 'middle' ? 0.2 : 0.5;
  if (ship.side === 'rebels') {
    const chance = runChance(view, ship, zone);
    if (chance === 0) return -1;
    if (lane === 'middle') return 1 + chance * (isLast ? 100 : 1);
    // A wingman that leaves before the last zone can come round again for a later shot.
    return isLast && view.round + 2 <= lastRound(view) ? -1 : 1;
  }
  if (dangerFromWave(view, waveAt(view, zone)) === 0) return -1;
  const isBehindRunner = view.ships.some(
    (rebel) => carriesTorpedo(view, rebel) && sameSlot(rebel.slot, { lane, zone: rebel.activated ? zone : zone - 1 }),
  );
  return 1 + (isBehindRunner && !isLast ? 0.5 : 0) + (lane === 'middle' ? 0.3 : 0);
}

const entersAt = (view: View, { id, pose }: Ship, zone: number) =>
  view.dials[id] === 'enter' && pose !== null && zoneUnder(view.map, pose) === zone;

type SlotWorth = (ship: Ship, slot: Slot) => number;

interface RowPlan {
  dials: Record<ShipId, Dial>;
  score: number;
}

function movesOpenTo(view: View, ship: Ship): Dial[] {
  if (view.wing) return dialsOpenTo(view, ship).map(({ dial }) => dial);
  return MOVES.filter((move) => move === 'exit' || slotAfter(slotOf(ship), move));
}

/** Tries every set of moves for one row, whose ships come in activation order. */
function planRow(view: View, worth: SlotWorth, queue: Ship[], [ship, ...rest]: Ship[], taken: Slot[]): RowPlan {
  if (!ship) return { dials: {}, score: 0 };
  const yetToMove = queue.slice(queue.indexOf(ship) + 1).flatMap(({ slot }) => slot ?? []);
  const room = LANES.length - view.ships.filter((friend) => entersAt(view, friend, slotOf(ship).zone + 1)).length;
  const set = view.dials[ship.id];
  const moves = set ? [set] : movesOpenTo(view, ship);
  const plans = moves.map((dial) => {
    const slot = destination(ship, dial);
    const crashes = taken.length >= room || [...taken, ...yetToMove].some((held) => sameSlot(slot, held));
    const score = !slot ? 0 : crashes ? -CRASH : worth(ship, slot) + (dial === 'straight' ? STEADY : 0);
    // What is open to a wingman's ship depends on the dials before it.
    const planned = view.wing ? { ...view, dials: { ...view.dials, [ship.id]: dial } } : view;
    const others = planRow(planned, worth, queue, rest, slot ? [...taken, slot] : taken);
    return { dials: { ...others.dials, [ship.id]: dial }, score: score + others.score };
  });
  return plans.reduce((top, plan) => (plan.score > top.score ? plan : top));
}

const ownQueue = (view: View) => activationQueue(view).filter(({ side }) => side === view.side);

/** A dial for each of the side's trench ships. It uses no randomness, so seats that plan separately still agree. */
export function planTrench(
  view: View,
  worth: SlotWorth = (ship, slot) => slotWorth(view, ship, slot),
): Record<ShipId, Dial> {
  if (!view.map.trench) return {};
  const queue = ownQueue(view);
  const rows = Array.from({ length: view.map.trench.zones - 1 }, (_, index) =>
    queue.filter(({ slot }) => slot?.zone === index + 1),
  );
  return Object.fromEntries(rows.flatMap((row) => Object.entries(planRow(view, worth, queue, row, []).dials)));
}

const isClaimed = (view: View, slot: Slot) =>
  view.ships.some((friend) => sameSlot(destination(friend, view.dials[friend.id]), slot));

/** Whether this ship, and each friend that means to enter the same zone, would find a slot that nobody needs. */
export function hasRoomToEnter(view: View, ship: Ship, zone: number): boolean {
  const queue = ownQueue(view);
  const unclaimed = LANES.map((lane) => ({ zone, lane })).filter((slot) => !isClaimed(view, slot));
  const entrants = queue.filter((friend) => friend.id === ship.id || entersAt(view, friend, zone));
  return entrants.every((entrant, earlier) => {
    const yetToMove = queue.slice(queue.indexOf(entrant) + 1);
    const free = unclaimed.filter((slot) => !yetToMove.some((friend) => sameSlot(friend.slot, slot)));
    const needsMiddle = entrant.id === ship.id && ship.side === 'rebels' && zone === trenchOf(view.map).zones;
    return free.length > earlier && (!needsMiddle || free.some(({ lane }) => lane === 'middle'));
  });
}

/** For a ship that is entering now. */
export const wouldCrash = (view: View, ship: Ship, slot: Slot): boolean =>
  occupantOf(view, ship.side, slot) !== undefined || isClaimed(view, slot);

export function laneScore(view: View, ship: Ship, slot: Slot): number {
  return slotWorth(view, ship, slot) - (wouldCrash(view, ship, slot) ? CRASH : 0);
}
