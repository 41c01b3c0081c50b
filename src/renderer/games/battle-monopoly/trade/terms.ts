// A draft's terms, held against a table that has moved on since they were written.
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { NO_GOODS, deedIn, playerIn, type Goods, type Proposal } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { cardsOf } from '../belongings';

export const partnersOf = (view: View, seat: CharacterId): CharacterId[] =>
  view.players.flatMap(({ id, isBankrupt }) => (id === seat || isBankrupt ? [] : id));

const stillHeld = (view: View, id: CharacterId, goods: Goods): Goods => ({
  ...goods,
  properties: goods.properties.filter((space) => deedIn(view, space).owner === id),
  cards: goods.cards.filter((card) => cardsOf(playerIn(view, id)).some((held) => held === card)),
});

/** Without whatever has since changed hands. A partner who has left the game gives way to the first who has not. */
export function standingTerms(view: View, seat: CharacterId, written: Proposal | undefined): Proposal {
  const partners = partnersOf(view, seat);
  const partner = written && partners.includes(written.with) ? written.with : (partners[0] ?? seat);
  return {
    with: partner,
    give: stillHeld(view, seat, written?.give ?? NO_GOODS),
    take: written?.with === partner ? stillHeld(view, partner, written.take) : NO_GOODS,
  };
}

export const isBlank = ({ give, take }: Proposal): boolean =>
  [give, take].every(({ cash, properties, cards }) => cash === 0 && properties.length + cards.length === 0);

const inBrief = ({ cash, properties, cards }: Proposal['give']) => `${cash} ${[...properties, ...cards].sort().join()}`;

export const isSame = (one: Proposal, other: Proposal): boolean =>
  inBrief(one.give) === inBrief(other.give) && inBrief(one.take) === inBrief(other.take);
