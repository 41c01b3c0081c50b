import { nameOf } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import { capitalised } from '@shared/words';
import { Token } from '../pieces/Token';
import type { MonopolyUpdate } from '../state';
import { personAt, sideTotalsOf } from './standing';
import './Totals.css';

/** BR-86: sides that win together are compared by the head, which matters when one has more players. */
export function SideTotals({ update }: { update: MonopolyUpdate }) {
  const totals = sideTotalsOf(update);
  const isByHead = update.view.settings.sideVictory && new Set(totals.map(({ members }) => members)).size > 1;
  return (
    <ul className="side-totals" aria-label="Net worth of each side">
      {totals.map(({ side, total, members }) => (
        <li key={side} className={side}>
          {capitalised(side)} <b>{dollars(total)}</b>
          {isByHead && <small> {dollars(Math.floor(total / members))} each</small>}
        </li>
      ))}
    </ul>
  );
}

/** Who has yet to play this round. After the last of them, the order is rolled again. */
export function UpNext({ update: { view, holders, result } }: { update: MonopolyUpdate }) {
  if (result) return null;
  const [next, ...later] = view.queue;
  const person = next && personAt(holders, next);
  return (
    <p className="up-next">
      <small>Next</small>
      {next && <Token id={next} />}
      <b className="clipped">
        {person && (
          <>
            <bdi>{person}</bdi> ·{' '}
          </>
        )}
        {next ? nameOf(next) : 'A new round'}
      </b>
      {later.length > 0 && (
        <span
          className="later"
          role="img"
          aria-label={`Then ${later.map(nameOf).join(', ')}`}
          title={`Then ${later.map(nameOf).join(', ')}`}
        >
          {later.map((id) => (
            <Token key={id} id={id} />
          ))}
        </span>
      )}
    </p>
  );
}
