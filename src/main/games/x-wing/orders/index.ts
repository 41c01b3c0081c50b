import type { BotMove, SeatOrders, StandingOrders } from '@engine/game';
import { Refusal, parseOrRefuse } from '@engine/refusal';
import type { Reason, SeatId } from '@shared/play';
import { SET_DIALS, type XWingDecision } from '@shared/x-wing/decision';
import { orderChangeSchema, type Order, type OrdersReport } from '@shared/x-wing/orders';
import type { Ship } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import type { Types } from '../rules/state';
import { orderedAction } from './actions';
import { laneDials, straightOn } from './dials';
import { wingmen } from './wingmen';

function whyNotTaken({ map }: View, ship: Ship, order: Order): Reason | null {
  if (order !== 'lane') return null;
  if (!map.trench) return { reason: 'This table has no lanes to keep.', rule: 'RU-52' };
  return ship.base === 'small' ? null : { reason: `${ship.name} is too large for the trench.`, rule: 'TR-20' };
}

const isGiven = (held: SeatOrders, ship: Ship, order: Order) => held[ship.seat]?.[order]?.includes(ship.id) === true;

/** Gives only the seats that the change touches. */
function amend(view: View, held: SeatOrders, change: unknown): SeatOrders {
  const { order, ships, on } = parseOrRefuse(orderChangeSchema, change, 'That order', 'RU-52');
  const amended: SeatOrders = {};
  for (const id of ships) {
    const ship = view.ships.find((candidate) => candidate.id === id);
    const orders = ship && (amended[ship.seat] ?? held[ship.seat]);
    if (!ship || !orders) throw new Refusal({ reason: `You lead no ship "${id}".`, rule: 'RU-52' });
    const refusal = on && whyNotTaken(view, ship, order);
    if (refusal) throw new Refusal(refusal);
    const others = (orders[order] ?? []).filter((other) => other !== id);
    amended[ship.seat] = { ...orders, [order]: on ? [...others, id] : others };
  }
  return amended;
}

function review(view: View, decisions: XWingDecision[], held: SeatOrders, isTakenBack: boolean, squads: SeatId[] = []) {
  const own = view.ships.filter(({ seat }) => held[seat]);
  const byOrder = (test: (ship: Ship, order: Order) => boolean) => {
    const ids = (order: Order) => own.filter((ship) => test(ship, order)).map(({ id }) => id);
    return { lane: ids('lane'), focus: ids('focus') };
  };
  const planning = decisions.filter(({ kind }) => kind === 'plan').map(({ seat }) => seat);
  const keepers = own.filter((ship) => planning.includes(ship.seat) && isGiven(held, ship, 'lane'));
  const report: OrdersReport = {
    able: byOrder((ship, order) => !whyNotTaken(view, ship, order)),
    given: byOrder((ship, order) => isGiven(held, ship, order)),
    ...laneDials(view, keepers, squads),
  };

  const moves: Record<SeatId, BotMove> = {};
  for (const seat of planning) {
    const ids = keepers.filter((ship) => ship.seat === seat && report.drafted.includes(ship.id)).map(({ id }) => id);
    if (ids.length > 0) moves[seat] = { option: SET_DIALS, payload: { dials: straightOn(ids) } };
  }
  for (const decision of decisions.filter(({ kind }) => kind === 'action')) {
    const ship = own.find(({ id }) => id === decision.ship);
    const ordered = ship && orderedAction(view, ship, decision, (order) => isGiven(held, ship, order));
    if (!ordered) continue;
    if ('pause' in ordered) report.paused[ship.id] = ordered.pause;
    else if (isTakenBack) report.paused[ship.id] = 'This choice was taken back.';
    else moves[decision.seat] = ordered;
  }
  return { moves, report };
}

export const orders: StandingOrders<Types> = { amend, review, wingmen };
