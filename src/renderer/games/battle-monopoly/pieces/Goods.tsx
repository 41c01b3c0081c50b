// Cash, cards and the terms of a trade.
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { reworded } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn, playerIn, type CardId, type Goods, type Held, type Trade } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { useUi, type DecisionProps, type UiState } from '../state';
import { Portrait, PropertyName, Token } from './Token';

export const HELD: Record<Held['as'], { name: string; text: string }> = {
  jailCard: { name: 'Jail card', text: 'Use it once to get out of Jail.' },
  dockingPass: { name: 'Docking Pass', text: 'Use it once to cancel a Docking Tax.' },
  escort: { name: "Moff's escort", text: 'No rent and no forced Adventures through one stretch of Imperial spaces.' },
  guide: { name: "Noble's guide", text: 'No rent through one stretch of Neutral spaces.' },
};

const keptAs = (view: View, card: CardId) =>
  view.players.flatMap((player) => player.held).find((kept) => kept.card === card)?.as;

/** A card by what it is to whoever holds it: a kept Noble is a jail card. */
export function cardName(view: View, faces: UiState['faces'], card: CardId): string {
  const as = keptAs(view, card);
  return as ? reworded(view, HELD[as].name) : (faces[card]?.title ?? '');
}

export function CardName({ view, card }: { view: View; card: CardId }) {
  const faces = useUi((ui) => ui.faces);
  return (
    <span className="card-name" title={keptAs(view, card) ? undefined : faces[card]?.text}>
      {cardName(view, faces, card)}
    </span>
  );
}

const PropertyItems = ({ view, spaces }: { view: View; spaces: number[] }) =>
  spaces.map((space) => (
    <li key={space}>
      <PropertyName view={view} space={space} /> {deedIn(view, space).isMortgaged && <small>mortgaged</small>}
    </li>
  ));

/** What one side of a trade gives. */
function Given({ view, by, goods: { cash, properties, cards } }: { view: View; by: CharacterId; goods: Goods }) {
  return (
    <div>
      <h3 className="line">
        <Token id={by} /> {nameOf(by)} gives
      </h3>
      <ul>
        <PropertyItems view={view} spaces={properties} />
        {cards.map((card) => (
          <li key={card}>
            <CardName view={view} card={card} />
          </li>
        ))}
        {cash > 0 && <li className="money">{dollars(cash)}</li>}
        {cash + properties.length + cards.length === 0 && <li className="muted">Nothing</li>}
      </ul>
    </div>
  );
}

export function TradeTerms({ view, trade }: { view: View; trade: Trade }) {
  return (
    <div className="trade-terms">
      <Given view={view} by={trade.from} goods={trade.give} />
      <Given view={view} by={trade.with} goods={trade.take} />
    </div>
  );
}

export const Purse = ({ update, decision }: DecisionProps) => (
  <p className="purse">
    <Portrait id={decision.seat} />
    <small>Cash</small> <span className="money">{dollars(playerIn(update.view, decision.seat).cash)}</span>
  </p>
);
