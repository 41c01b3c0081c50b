// Which ships are having their dials set.
import type { SeatId } from '@shared/play';
import type { ShipId } from '@shared/x-wing/table';
import { ordersOf } from './orders/standing';
import { seatsAtControls } from './teammates';
import { findShip, useUi, type TrenchUpdate } from './state';

/** The ships that people at this screen are setting dials for, in activation order. */
export function plannable({ aids, decisions, view }: TrenchUpdate): ShipId[] {
  const seats = decisions.filter((open) => open.kind === 'plan' && !open.optional).map((open) => open.seat);
  return aids.order.filter((id) => aids.dials[id] && seats.includes(findShip(view, id)?.seat ?? ''));
}

/** One click asks this several times over. */
let last: { update: TrenchUpdate; planner: SeatId | null; ships: ShipId[] } | undefined;

/** Of those ships, the ones of the person who has the panel. */
export function ownPlannable(update: TrenchUpdate): ShipId[] {
  const { planner } = useUi.getState();
  if (last?.update === update && last.planner === planner) return last.ships;
  const seats = seatsAtControls(update, planner);
  const ships = plannable(update).filter((id) => seats.includes(findShip(update.view, id)?.seat ?? ''));
  last = { update, planner, ships };
  return ships;
}

/** The picked ships, or else the next one that needs a dial. */
export function shipsBeingPlanned(update: TrenchUpdate, picked: ShipId[]): ShipId[] {
  const ships = ownPlannable(update);
  const stillPlannable = picked.filter((id) => ships.includes(id));
  if (stillPlannable.length > 0) return stillPlannable;
  const unset = ships.filter((id) => !update.view.dials[id]);
  // An order may be waiting only for the dial of the friend ahead, so that friend is asked first.
  const pauses = ordersOf(update)?.paused;
  const isPaused = (id: ShipId) => pauses?.[id] !== undefined;
  const zoneOf = (id: ShipId) => findShip(update.view, id)?.slot?.zone ?? 0;
  const paused = unset.filter(isPaused).sort((a, b) => zoneOf(b) - zoneOf(a));
  return [...unset.filter((id) => !isPaused(id)), ...paused].slice(0, 1);
}

/** The ship after or before this one, wrapping round, as a list of one or none. */
export function neighbour(ships: ShipId[], from: ShipId | undefined, step: 1 | -1): ShipId[] {
  const place = from === undefined ? Math.min(0, -step) : ships.indexOf(from);
  const next = ships.at((place + step) % ships.length);
  return next === undefined ? [] : [next];
}
