import { ORDERS, type Order } from '@shared/x-wing/orders';
import type { ShipId } from '@shared/x-wing/table';
import { keepFocus, firstClickOnly } from '../../../ui/input';
import { findShip, type TrenchUpdate } from '../state';
import { ORDER_WORDS, ordersAt, ordersOf, orderStatus, ownOrders, toggleOrder } from './standing';
import './Orders.css';

const SIGNS: Record<Order, string> = {
  lane: 'M1.5 1v8M8.5 1v8M5 2v2M5 6v2',
  focus: 'M1 5a4 4 0 1 0 8 0a4 4 0 1 0 -8 0M4.4 5h1.2',
};

const Sign = ({ order }: { order: Order }) => (
  <svg className="order-sign" viewBox="0 0 10 10" aria-hidden>
    <path d={SIGNS[order]} />
  </svg>
);

interface Props {
  update: TrenchUpdate;
  ships: ShipId[];
}

/** Each order as a switch for these ships, and one beside it for all of them. */
export function OrderSwitches({ update, ships, withAll = true }: Props & { withAll?: boolean }) {
  const report = ownOrders(update);
  if (!report || !(withAll || ships.some((id) => report.able.focus.includes(id)))) return null;
  const toggle = (order: Order, whose: ShipId[], isAll: boolean) => {
    const { name, key, does } = ORDER_WORDS[order];
    const { able, pressed } = orderStatus(report, order, whose);
    const keys = isAll ? `Shift+${key}` : key;
    const isOnlySwitch = ships.length === 0;
    return (
      <button
        className="row"
        aria-label={isAll ? `${name}: all ships` : name}
        aria-pressed={pressed}
        aria-keyshortcuts={keys}
        title={`${isAll ? 'For all your ships. ' : ''}${does}, and asks when there is a risk. Shortcut: ${keys}`}
        disabled={able.length === 0}
        onMouseDown={keepFocus}
        onClick={firstClickOnly(() => toggleOrder(report, order, whose))}
      >
        {(!isAll || isOnlySwitch) && <Sign order={order} />}
        {!isAll ? name : isOnlySwitch ? `${name}: all` : 'all'}
      </button>
    );
  };
  return (
    <div className="order-switches" role="group" aria-label="Standing orders">
      {ordersAt(update).map((order) => (
        <span key={order}>
          {ships.length > 0 && toggle(order, ships, false)}
          {withAll && toggle(order, report.able[order], true)}
        </span>
      ))}
    </div>
  );
}

/** Why the orders of these ships leave the decision to the player. */
export function OrderPauses({ update, ships }: Props) {
  const paused = ordersOf(update)?.paused ?? {};
  return ships
    .filter((id) => paused[id])
    .map((id) => (
      <p key={id} className="order-pause" role="status">
        <strong>{findShip(update.view, id)?.name}'s order is paused.</strong> {paused[id]}
      </p>
    ));
}

export interface OrderMarksProps {
  hasLane: boolean;
  hasFocus: boolean;
  isPaused: boolean;
}

/** A ship's orders, for its marks and in words. */
export function orderMarksOf(update: TrenchUpdate, ship: ShipId): OrderMarksProps & { words: string | null } {
  const report = ordersOf(update);
  const given = ORDERS.filter((order) => report?.given[order].includes(ship));
  const pause = report?.paused[ship];
  const names = given.map((order) => ORDER_WORDS[order].name).join(', ');
  return {
    hasLane: given.includes('lane'),
    hasFocus: given.includes('focus'),
    isPaused: pause !== undefined,
    words: names ? `Orders: ${names}${pause ? `. Paused: ${pause}` : ''}` : null,
  };
}

export function OrderMarks({ hasLane, hasFocus, isPaused }: OrderMarksProps) {
  if (!hasLane && !hasFocus) return null;
  return (
    <span className={isPaused ? 'order-marks paused' : 'order-marks'}>
      {hasLane && <Sign order="lane" />}
      {hasFocus && <Sign order="focus" />}
      {isPaused && '!'}
    </span>
  );
}
