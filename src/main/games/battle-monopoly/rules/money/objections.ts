// The words for each cause of refusing a trade.
import type { Debtor, TradeObjection } from '@shared/battle-monopoly/bargaining';
import { groupOf } from '@shared/battle-monopoly/board';
import { nameOf } from '@shared/battle-monopoly/characters';
import type { Table, Trade } from '@shared/battle-monopoly/table';
import { ownsAll, ownsAny, regionInWords, setOf } from '../property/holdings';
import { partiesTo, wouldOwn } from './trade-terms';

/** A clause about the partner's refusal, or null if the cause is plainly untrue of this trade. */
export function tradeObjection(table: Table, trade: Trade, cause: TradeObjection, debtor?: Debtor): string | null {
  const [proposer, { id, gives, gets }] = partiesTo(trade);
  const [asker, refuser] = [nameOf(trade.from), nameOf(id)];
  const region = (isMeant: (lots: readonly number[]) => boolean) => {
    const [found] = gives.properties.flatMap((lot) => (isMeant(setOf(lot)) && groupOf(lot)) || []);
    return found && regionInWords(table, found);
  };
  switch (cause) {
    case 'region': {
      const name = region((lots) => lots.every((lot) => wouldOwn(table, proposer, lot)));
      return name ? `it would give ${asker} all of ${name} too cheaply` : null;
    }
    case 'ownRegion': {
      const name = region((lots) => ownsAll(table, id, lots));
      return name ? `it would break up ${name} for too little` : null;
    }
    case 'stray':
      return gets.properties.length > 0 && !ownsAny(table, id, gets.properties.flatMap(setOf))
        ? `what ${asker} offers adds to nothing that ${refuser} owns, and is no bargain`
        : null;
    case 'price':
      return 'it gives too little in return';
    case 'cash':
      return `it would leave ${refuser} too little cash for the rents ahead`;
    case 'debt':
      return debtor?.player === id ? `it would not cover ${refuser}'s debt` : null;
    case 'betterKept':
      return gives.properties.length > 0 ? `${refuser} can do more with that property than ${asker} can` : null;
    case 'side':
      return 'their side would be no better off for it';
    case 'nearEnd':
      return 'it looks fair only because the end is near, and the end can be put off';
  }
}
