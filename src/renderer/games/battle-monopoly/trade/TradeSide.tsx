// What one player would give, to be ticked and typed.
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { priceOf } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn, playerIn, type Goods } from '@shared/battle-monopoly/table';
import { useState } from 'react';
import { Check } from '../../../ui/controls';
import { toggled } from '../../../ui/lists';
import { cardsOf, propertiesOf } from '../belongings';
import { CardName } from '../pieces/Goods';
import { Portrait, PropertyName, colourOf } from '../pieces/Token';
import { personAt } from '../players/standing';
import { Who, isYou } from '../stage/words';
import type { MonopolyUpdate } from '../state';

interface Named {
  update: MonopolyUpdate;
  id: CharacterId;
}

/** The person, if one with a name of their own holds the seat, and the character. */
export const Trader = ({ update, id }: Named) => (
  <span className="trader">
    {personAt(update.holders, id) && !isYou({ update, id }) && (
      <>
        <Who update={update} id={id} /> ·{' '}
      </>
    )}
    {nameOf(id)}
  </span>
);

interface SideProps extends Named {
  goods: Goods;
  onChange: (goods: Goods) => void;
}

/** Terms that come ready ticked may lie far down a long list. */
function showTicked(list: HTMLElement | null): void {
  requestAnimationFrame(() => list?.querySelector('label:has(:checked)')?.scrollIntoView({ block: 'center' }));
}

export function TradeSide({ update, id, goods, onChange }: SideProps) {
  const { view } = update;
  // As typed, so that a wrong sum is refused with a reason and not quietly changed.
  const [typed, setTyped] = useState(goods.cash ? String(goods.cash) : '');
  const player = playerIn(view, id);
  const [properties, cards] = [propertiesOf(view, id), cardsOf(player)];
  return (
    <section className="panel trade-side" style={{ '--player': colourOf(id) }} aria-label={`${nameOf(id)} gives`}>
      <h2 className="line">
        <Portrait id={id} />{' '}
        <span>
          <Trader update={update} id={id} /> gives
        </span>
      </h2>
      <label className="check">
        $
        <input
          type="text"
          inputMode="numeric"
          aria-label={`Cash from ${nameOf(id)}`}
          placeholder="0"
          maxLength={9}
          value={typed}
          onChange={({ target: { value } }) => {
            setTyped(value);
            onChange({ ...goods, cash: Number(value.replace(/^\$|,(?=\d{3}\b)/g, '')) });
          }}
        />
        <small>of {dollars(player.cash)}</small>
      </label>
      <div className="scroll" ref={showTicked}>
        {properties.map((space) => (
          <Check
            key={space}
            data-space={space}
            checked={goods.properties.includes(space)}
            onChange={() => onChange({ ...goods, properties: toggled(goods.properties, space) })}
          >
            <PropertyName view={view} space={space} />
            <small>
              {deedIn(view, space).isMortgaged && 'mortgaged · '}
              {dollars(priceOf(view, space))}
            </small>
          </Check>
        ))}
        {cards.map((card) => (
          <Check
            key={card}
            checked={goods.cards.includes(card)}
            onChange={() => onChange({ ...goods, cards: toggled(goods.cards, card) })}
          >
            <CardName view={view} card={card} />
          </Check>
        ))}
        {properties.length + cards.length === 0 && <p className="muted">No property or cards.</p>}
      </div>
    </section>
  );
}
