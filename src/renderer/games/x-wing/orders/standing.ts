// Reading and changing standing orders. The main process decides what they do.
import { SIDES, peopleOn } from '@shared/play';
import { ORDERS, type Order, type OrderChange, type OrdersReport } from '@shared/x-wing/orders';
import type { ShipId } from '@shared/x-wing/table';
import { tell } from '../../../client/playback';
import { seatsAtControls } from '../teammates';
import { findShip, useUi, type TrenchUpdate } from '../state';

export const ORDER_WORDS: Record<Order, { name: string; key: string; does: string }> = {
  lane: {
    name: 'Keep the lane',
    key: 'K',
    does: 'In the trench it flies straight on, and a Rebel takes Stay on Target',
  },
  focus: { name: 'Always focus', key: 'O', does: 'It takes Focus as its action' },
};

/** There is no lane to keep without a trench. */
export const ordersAt = ({ view }: TrenchUpdate): Order[] => ORDERS.filter((order) => order !== 'lane' || view.map.trench);

export function ordersOf({ orders, decisions, view, holders }: TrenchUpdate): OrdersReport | undefined {
  // Orders are secret. When both sides share the screen, both watch the events play, so hide the orders then.
  const isShared = SIDES.every((side) => peopleOn(side, view.seats, holders).length > 0);
  return isShared && decisions.length === 0 ? undefined : orders;
}

/** The same, where only the ships of the person at the controls can take an order. */
export function ownOrders(update: TrenchUpdate): OrdersReport | undefined {
  const report = ordersOf(update);
  const seats = seatsAtControls(update, useUi.getState().planner);
  const own = (ships: ShipId[]) => ships.filter((id) => seats.includes(findShip(update.view, id)?.seat ?? ''));
  return report && { ...report, able: { lane: own(report.able.lane), focus: own(report.able.focus) } };
}

/** Of these ships, those that can take the order, and whether they have it. */
export function orderStatus(report: OrdersReport, order: Order, ships: ShipId[]) {
  const able = ships.filter((id) => report.able[order].includes(id));
  const given = able.filter((id) => report.given[order].includes(id)).length;
  return { able, pressed: given === 0 ? false : given === able.length || ('mixed' as const) };
}

/** Gives the order to those that lack it, or withdraws it if all have it. */
export function toggleOrder(report: OrdersReport, order: Order, ships: ShipId[]): void {
  const { able, pressed } = orderStatus(report, order, ships);
  const orders: OrderChange = { order, ships: able, on: pressed !== true };
  if (able.length > 0) tell('setOrders', { orders });
}
