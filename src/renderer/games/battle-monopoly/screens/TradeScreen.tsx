import { spaceAt } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { PROPOSE_TRADE } from '@shared/battle-monopoly/decision';
import { dollars } from '@shared/battle-monopoly/phrases';
import { NO_GOODS, deedIn, playerIn, type Goods, type Proposal } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { useState, type KeyboardEvent } from 'react';
import { isTextField } from '../../../ui/input';
import { Check, Tabs } from '../../../ui/controls';
import { Modal } from '../../../ui/Modal';
import { toggled } from '../../../ui/lists';
import { Verdict } from '../../../ui/rule-links';
import { cardsOf, propertiesOf } from '../belongings';
import { CardName } from '../pieces/Goods';
import { Portrait, PropertyName, Token, colourOf } from '../pieces/Token';
import { Who, isYou } from '../stage/words';
import { personAt } from '../players/standing';
import { ask, openScreen, takeAndClose, useAnswer, useUi, type DecisionProps, type MonopolyUpdate } from '../state';
import './TradeScreen.css';

/** An old draft may name things that have since changed hands. */
const stillHeld = (view: View, id: CharacterId, goods: Goods): Goods => ({
  ...goods,
  properties: goods.properties.filter((space) => deedIn(view, space).owner === id),
  cards: goods.cards.filter((card) => cardsOf(playerIn(view, id)).includes(card)),
});

interface Named {
  update: MonopolyUpdate;
  id: CharacterId;
}

/** The person, if one with a name of their own holds the seat, and the character. */
const Trader = ({ update, id }: Named) => (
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

function TradeSide({ update, id, goods, onChange }: SideProps) {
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
      <div className="scroll">
        {properties.map((space) => (
          <Check
            key={space}
            data-space={space}
            checked={goods.properties.includes(space)}
            onChange={() => onChange({ ...goods, properties: toggled(goods.properties, space) })}
          >
            <PropertyName space={space} />
            <small>
              {deedIn(view, space).isMortgaged && 'mortgaged · '}
              {dollars(spaceAt(space).price)}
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

export function TradeScreen({ update, decision }: DecisionProps) {
  const { view } = update;
  const { seat } = decision;
  const partners = view.players.filter(({ id, isBankrupt }) => id !== seat && !isBankrupt).map(({ id }) => id);
  const saved = useUi(({ drafts }) => drafts[seat]);
  const partner = saved && partners.includes(saved.with) ? saved.with : (partners[0] ?? seat);
  const draft: Proposal = {
    with: partner,
    give: stillHeld(view, seat, saved?.give ?? NO_GOODS),
    take: stillHeld(view, partner, saved?.take ?? NO_GOODS),
  };
  const change = (part: Partial<Proposal>) =>
    useUi.setState(({ drafts }) => ({ drafts: { ...drafts, [seat]: { ...draft, ...part } } }));
  const forecast = useAnswer({ type: 'trade', proposal: draft });
  const isBlank = [draft.give, draft.take].every(
    ({ cash, properties, cards }) => cash === 0 && properties.length + cards.length === 0,
  );
  const problem = isBlank ? null : forecast?.problem;
  const send = () => takeAndClose(decision, PROPOSE_TRADE, draft);
  // Enter may come before the answer about the last digit typed, so ask again.
  const sendOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !isTextField(event.target)) return;
    event.preventDefault();
    void ask({ type: 'trade', proposal: draft }).then((answer) => answer?.problem === null && send());
  };
  return (
    <Modal
      title="Trade"
      lead="Cash, properties, Items, jail cards and Docking Passes. A lot cannot go while its region has units."
      width={820}
      onClose={() => openScreen(decision.debt ? 'debt' : null)}
      footer={
        <Verdict refusal={problem}>
          {isBlank ? 'Tick what each of you would give.' : forecast?.consequences.join(' ')}
        </Verdict>
      }
      main={{
        label: `Offer to ${nameOf(partner)}`,
        option: PROPOSE_TRADE,
        disabled: forecast?.problem !== null,
        act: send,
      }}
    >
      <Tabs label="Trade with" values={partners} picked={partner} onPick={(id) => change({ with: id, take: NO_GOODS })}>
        {(id) => (
          <span className="line">
            <Token id={id} /> <Trader update={update} id={id} />
          </span>
        )}
      </Tabs>
      <div className="trade-sides" onKeyDown={sendOnEnter}>
        <TradeSide update={update} id={seat} goods={draft.give} onChange={(give) => change({ give })} />
        <TradeSide
          key={partner}
          update={update}
          id={partner}
          goods={draft.take}
          onChange={(goods) => change({ take: goods })}
        />
      </div>
    </Modal>
  );
}
