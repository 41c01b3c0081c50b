// Standing orders: what a ship does unasked, until there is a risk.
import { z } from 'zod';
import type { ShipId } from './table';
import type { WingmanReport } from './wingman';

export const ORDERS = ['lane', 'focus'] as const;
export type Order = (typeof ORDERS)[number];

/** What `setOrders` takes: one order, given to these ships or withdrawn from them. */
export const orderChangeSchema = z.strictObject({
  order: z.enum(ORDERS),
  ships: z.array(z.string().max(80)).min(1).max(200),
  on: z.boolean(),
});
export type OrderChange = z.infer<typeof orderChangeSchema>;

/** `Update.orders`, for the people whose secrets are on the screen. */
export interface OrdersReport {
  /** The ships that can take each order, and those that have it. */
  able: Record<Order, ShipId[]>;
  given: Record<Order, ShipId[]>;
  /** The ships whose dial in the view comes from an order. */
  drafted: ShipId[];
  /** Why a ship's order leaves the open decision to its person. */
  paused: Record<ShipId, string>;
  /** The squads that the computer flies on this side, if there are any. */
  wingmen?: WingmanReport[];
}
