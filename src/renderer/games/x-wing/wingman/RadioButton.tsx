import type { MouseEvent, Ref } from 'react';
import type { RadioProps } from './Radio';
import { OrderName, WingSign } from './words';

interface Props extends RadioProps {
  ref?: Ref<HTMLButtonElement>;
  corner?: string;
  onOpen: (event: MouseEvent) => void;
}

/** The radio when it is put away. It shows the order of a lone wingman, and that any order has ended. */
export function RadioButton({ ref, update, wingmen, corner = '', onOpen }: Props) {
  const hasLapsed = wingmen.some((wingman) => wingman.hasLapsed);
  const order = wingmen.length === 1 && wingmen[0]?.order;
  const name = wingmen.length > 1 ? 'Wingmen' : 'Wingman';
  return (
    <button
      ref={ref}
      className={`radio-button line ${corner} ${hasLapsed ? 'lapsed' : order ? 'ordered' : ''}`}
      onClick={onOpen}
    >
      <WingSign />
      {order ? (
        <>
          <span className="visually-hidden">
            {name}: <OrderName view={update.view} order={order} />
          </span>
          <WingSign type={order.type} />
        </>
      ) : hasLapsed ? (
        `${name}: order ended`
      ) : (
        name
      )}
    </button>
  );
}
