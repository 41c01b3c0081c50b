import type { ShipId } from '@shared/x-wing/table';
import { useKeys } from '../../../ui/input';
import { shipsBeingPlanned } from '../planning';
import { decisionOf, useUi, type TrenchUpdate } from '../state';
import { ORDER_WORDS, ordersAt, ownOrders, toggleOrder } from './standing';

/** The ships that an order's key applies to: the focused tile, or else the open card, or else those of the decision. */
function shipsMeant(update: TrenchUpdate, target: EventTarget | null): ShipId[] {
  const { inspected, planning } = useUi.getState();
  const isTile = target instanceof HTMLElement && target.matches('.tile:focus-visible');
  const singled = (isTile ? target.dataset.ship : undefined) ?? inspected;
  if (singled) return [singled];
  const decision = decisionOf(update);
  if (decision?.kind === 'plan') return shipsBeingPlanned(update, planning);
  return decision?.ship ? [decision.ship] : [];
}

/** An order's key gives or withdraws it, and with Shift for all of that person's ships. */
export function useOrderKeys(update: TrenchUpdate): void {
  useKeys(({ key, shiftKey, repeat, target }) => {
    const report = ownOrders(update);
    const order = ordersAt(update).find((name) => ORDER_WORDS[name].key === key.toUpperCase());
    if (!report || !order) return false;
    if (!repeat) toggleOrder(report, order, shiftKey ? report.able[order] : shipsMeant(update, target));
    return true;
  });
}
