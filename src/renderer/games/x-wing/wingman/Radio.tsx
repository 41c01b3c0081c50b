// A squad that the computer flies on this side: its order, the others that it could have, and its answer.
import type { WingOrder, WingmanReport } from '@shared/x-wing/wingman';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { keepFocus } from '../../../ui/input';
import { Badge, ShipPortrait } from '../panels/Glyphs';
import { findShip, useUi, type TrenchUpdate, type UiState } from '../state';
import { giveOrder, nameShip, stopNaming } from './calling';
import { OrderName, WING_ORDERS, WingSign } from './words';
import './Radio.css';

type Naming = NonNullable<UiState['naming']>;

export interface RadioProps {
  update: TrenchUpdate;
  wingmen: WingmanReport[];
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  event.preventDefault();
  buttons.at((buttons.findIndex((button) => button === event.target) + step) % buttons.length)?.focus();
}

function ShipList({ update: { view }, naming: { type, ships } }: { update: TrenchUpdate; naming: Naming }) {
  const [list, asking] = [useRef<HTMLDivElement>(null), useId()];
  // Someone who came by the keyboard goes straight on into the list, and back to the order afterwards.
  useEffect(() => {
    const opener = document.querySelector<HTMLElement>('.wing-orders :focus-visible');
    if (opener) list.current?.querySelector('button')?.focus();
    return () => void (document.activeElement === document.body && opener?.focus());
  }, [list]);
  const point = (hovered: string | null) => () => useUi.setState({ hovered });
  return (
    <>
      <p id={asking} className="wing-asking">
        <strong>{WING_ORDERS[type].name} which ship?</strong> Pick it here or on the table.
      </p>
      <div ref={list} className="wing-ships scroll" role="group" aria-labelledby={asking}>
        {ships.map((id) => (
          <button
            key={id}
            className="line"
            onMouseDown={keepFocus}
            onClick={() => nameShip(id)}
            onPointerEnter={point(id)}
            onPointerLeave={point(null)}
            onFocus={point(id)}
            onBlur={point(null)}
          >
            <ShipPortrait view={view} ship={findShip(view, id)} />
            <bdi className="clipped">{findShip(view, id)?.name}</bdi>
          </button>
        ))}
      </div>
    </>
  );
}

function Orders({ update, wingman, naming }: { update: TrenchUpdate; wingman: WingmanReport; naming: Naming | null }) {
  const { squad, order, offered, ships } = wingman;
  const pick = (type: WingOrder['type']) => {
    if (type === 'trench' || type === 'hold') giveOrder({ squad, order: order?.type === type ? null : { type } });
    else useUi.setState({ naming: naming?.type === type ? null : { squad, type, ships: ships[type] }, ruler: null });
  };
  return (
    <div className="wing-orders" role="group" aria-label="Order">
      {offered.map((type) => {
        const needsShip = type === 'cover' || type === 'hunt';
        const isEmpty = needsShip && ships[type].length === 0;
        return (
          <button
            key={type}
            aria-pressed={order?.type === type}
            aria-expanded={needsShip ? naming?.type === type : undefined}
            disabled={isEmpty}
            title={isEmpty ? `There is no ship to ${type} yet.` : undefined}
            onMouseDown={keepFocus}
            onClick={() => pick(type)}
          >
            <WingSign type={type} />
            <span className="clipped">
              {order?.type === type ? (
                <OrderName view={update.view} order={order} />
              ) : (
                `${WING_ORDERS[type].name}${needsShip ? '…' : ''}`
              )}
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** `children` go at the end of its heading. */
export function Radio({ update, wingmen, children }: RadioProps & { children?: ReactNode }) {
  const [picked, setPicked] = useState<string | null>(null);
  const naming = useUi((state) => state.naming);
  useEffect(() => stopNaming, []);
  const wingman =
    wingmen.find(({ squad }) => squad === picked) ?? wingmen.find(({ hasLapsed }) => hasLapsed) ?? wingmen[0];
  if (!wingman) return null;
  const { seats } = update.view;
  const labelOf = (squad: string) => seats.find(({ id }) => id === squad)?.label;
  const call = (squad: string) => {
    stopNaming();
    setPicked(squad);
  };
  return (
    <div className={`radio ${update.view.side}`} onKeyDown={moveFocus} onClickCapture={() => setPicked(wingman.squad)}>
      {wingmen.length > 1 && (
        <div className="wing-squads" role="group" aria-label="Squad">
          {wingmen.map(({ squad, order, hasLapsed }) => (
            <button
              key={squad}
              className="line"
              aria-pressed={squad === wingman.squad}
              onMouseDown={keepFocus}
              onClick={() => call(squad)}
            >
              <Badge seats={seats} seat={squad} />
              <bdi>{labelOf(squad)}</bdi>
              {order && <WingSign type={order.type} />}
              {hasLapsed && <b aria-label="Its order has ended">!</b>}
            </button>
          ))}
        </div>
      )}
      <div className="wing-heading">
        <p className="eyebrow">
          <WingSign />
          <span>
            Wingman · <bdi>{labelOf(wingman.squad)}</bdi>
          </span>
        </p>
        {(wingman.order ?? wingman.hasLapsed) && (
          <button
            className="link"
            aria-label="Clear the order"
            onMouseDown={keepFocus}
            onClick={() => giveOrder({ squad: wingman.squad, order: null })}
          >
            Clear
          </button>
        )}
        {children}
      </div>
      <Orders update={update} wingman={wingman} naming={naming} />
      {naming && <ShipList key={naming.type} update={update} naming={naming} />}
      {/* It stays while a ship is picked, since a screen reader reads out only a change. */}
      <p className={naming ? 'visually-hidden' : `wing-answer ${wingman.hasLapsed ? 'lapsed' : ''}`} role="status">
        <bdi>{wingman.answer}</bdi>
      </p>
    </div>
  );
}
