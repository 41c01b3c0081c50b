// What each party to a trade would gain or lose, in rent and in sets.
import type { Gains } from '@shared/battle-monopoly/aids';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Trade } from '@shared/battle-monopoly/table';
import { capitalised, count } from '@shared/words';
import { useAnswer } from '../state';
import './TradeGains.css';

/** A bare lot earns only cents in an average round. */
const average = (amount: number) => (amount < 9.995 ? `$${amount.toFixed(2)}` : dollars(Math.round(amount)));

function Rent({ change }: { change: number }) {
  if (Math.abs(change) < 0.005) return <b>no change</b>;
  return (
    <>
      <b className={change > 0 ? 'gain' : 'loss'}>
        {change > 0 ? '+' : '−'}
        {average(Math.abs(change))}
      </b>{' '}
      a round
    </>
  );
}

function SetLine({ name, size, before, after, builtUp }: Gains['sets'][number]) {
  return (
    <li>
      {capitalised(name.replace(/^the /, ''))}{' '}
      <b className={after > before ? 'gain' : 'loss'}>
        {after === size ? 'completed' : before === size ? 'broken up' : `${before} → ${after} of ${size}`}
      </b>
      {builtUp && (
        <small>
          {average(builtUp.rent)} a round with {count(builtUp.fighters, 'fighter')} each
        </small>
      )}
    </li>
  );
}

/** It keeps its place while there is nothing to show, so that nothing jumps as the terms are changed. */
export const TradeGains = ({ parties, gains }: { parties: CharacterId[]; gains: Gains[] | undefined }) => (
  <div className="trade-gains">
    {parties.map((id) => {
      const own = gains?.find(({ player }) => player === id);
      return (
        <ul key={id} aria-label={`What ${nameOf(id)} gains`}>
          {own ? (
            <li title="Rent collected less rent paid, in an average round">
              {nameOf(id)}'s rent <Rent change={own.rent} />
            </li>
          ) : (
            <li className="muted">{nameOf(id)}'s gain in rent and sets shows here.</li>
          )}
          {own?.sets.map((set) => (
            <SetLine key={set.name} {...set} />
          ))}
        </ul>
      );
    })}
  </div>
);

/** For the offer that awaits its answer. */
export function OfferGains({ trade, step }: { trade: Trade; step: number }) {
  const forecast = useAnswer({ type: 'trade' }, step);
  return <TradeGains parties={[trade.from, trade.with]} gains={forecast?.gains} />;
}
