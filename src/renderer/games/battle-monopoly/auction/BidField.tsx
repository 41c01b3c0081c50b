import { NAME_BID, type MonopolyDecision } from '@shared/battle-monopoly/decision';
import { take } from '../state';
import './auction.css';

/** For a bid that is not among the ready ones. */
export function BidField({ decision }: { decision: MonopolyDecision }) {
  const range = decision.forms.find(({ id }) => id === NAME_BID)?.bids;
  return (
    range && (
      <form
        key={`${decision.seat}:${decision.id}`}
        className="bid-field"
        action={(fields) => take(decision, NAME_BID, { amount: Number(fields.get('amount')) })}
      >
        <label className="check">
          Another amount
          <input
            type="number"
            inputMode="numeric"
            name="amount"
            required
            {...range}
            step={1}
            placeholder={`$${range.min}+`}
          />
        </label>
        <button>Bid</button>
      </form>
    )
  );
}
