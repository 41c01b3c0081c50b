// Giving a wingman an order. The main process decides what it does, and words its answer.
import { SIDES } from '@shared/play';
import type { ShipId } from '@shared/x-wing/table';
import type { WingChange, WingmanReport } from '@shared/x-wing/wingman';
import { tell } from '../../../client/playback';
import { ordersOf } from '../orders/standing';
import { useUi, type TrenchUpdate } from '../state';

/** Those that can be called now: in Planning, or at any time by someone who has no ship to plan for. */
export function wingmenOf(update: TrenchUpdate): WingmanReport[] {
  const { view, seats } = update;
  const isShared = SIDES.every((side) => view.seats.some((seat) => seat.side === side && seats.includes(seat.id)));
  const isFlying = view.ships.some(({ seat, pose, slot }) => seats.includes(seat) && (pose ?? slot));
  const isTime = view.phase === 'planning' || (view.phase !== 'deployment' && !isFlying);
  return (isTime && (isShared ? ordersOf(update) : update.orders)?.wingmen) || [];
}

export function stopNaming(): void {
  if (useUi.getState().naming) useUi.setState({ naming: null, hovered: null });
}

export function giveOrder(orders: WingChange): void {
  stopNaming();
  tell('setOrders', { orders });
}

/** Completes an order that is waiting for a ship, if this one will do. */
export function nameShip(ship: ShipId): void {
  const { naming } = useUi.getState();
  if (naming?.ships.includes(ship)) giveOrder({ squad: naming.squad, order: { type: naming.type, ship } });
}
