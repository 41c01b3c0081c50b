// What people ask of a squad that the computer flies on their side.
import { z } from 'zod';
import type { SeatId } from '../play';
import type { ShipId } from './table';

const id = z.string().min(1).max(80);

/** `cover` names a friend, and `hunt` an enemy. */
export const wingOrderSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['trench', 'hold']) }),
  z.strictObject({ type: z.enum(['cover', 'hunt']), ship: id }),
]);
export type WingOrder = z.infer<typeof wingOrderSchema>;

/** What `setOrders` takes for a wingman. Null withdraws its order. */
export const wingChangeSchema = z.strictObject({ squad: id, order: wingOrderSchema.nullable() });
export type WingChange = z.infer<typeof wingChangeSchema>;

/** What a bot is told of its own side's people. */
export interface Wing {
  people: SeatId[];
  orders: Record<SeatId, WingOrder>;
}

/** One of `Update.orders.wingmen`. */
export interface WingmanReport {
  squad: SeatId;
  order: WingOrder | null;
  /** Its last order has ended, because the ship that it named is gone. */
  hasLapsed: boolean;
  /** One line on what the squad will do. */
  answer: string;
  /** The orders that this table has, and the ships that can be named. */
  offered: WingOrder['type'][];
  ships: Record<'cover' | 'hunt', ShipId[]>;
}
