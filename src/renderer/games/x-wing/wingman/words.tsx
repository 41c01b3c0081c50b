import type { View } from '@shared/x-wing/view';
import type { WingOrder } from '@shared/x-wing/wingman';
import { findShip } from '../state';

export const WING_ORDERS: Record<WingOrder['type'], { name: string; sign: string }> = {
  trench: { name: 'Run the trench', sign: 'M2 18L6 2M18 18L14 2M10 17V6M7.5 9L10 6l2.5 3' },
  cover: { name: 'Cover', sign: 'M10 2l7 2.5V10c0 4-3 6.5-7 8c-4-1.5-7-4-7-8V4.5z' },
  hunt: { name: 'Hunt', sign: 'M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M10 1v5M10 14v5M1 10h5M14 10h5' },
  hold: { name: 'Hold back', sign: 'M4 4l6 5l6-5M4 11l6 5l6-5' },
};

/** A headset stands for the wingman itself. */
const HEADSET = 'M3 13v-3a7 7 0 0 1 14 0v5c0 2-2 3-6 3M3 10h2.5v5H3zM17 10h-2.5v5H17';

export const WingSign = ({ type }: { type?: WingOrder['type'] }) => (
  <svg className="wing-sign" viewBox="0 0 20 20" aria-hidden>
    <path d={type ? WING_ORDERS[type].sign : HEADSET} />
  </svg>
);

/** Such as "Hunt Vader". */
export function OrderName({ view, order }: { view: View; order: WingOrder }) {
  return (
    <>
      {WING_ORDERS[order.type].name} {'ship' in order && <bdi>{findShip(view, order.ship)?.name}</bdi>}
    </>
  );
}
