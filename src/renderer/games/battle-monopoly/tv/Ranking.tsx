import { nameOf } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import { Token, colourOf } from '../pieces/Token';
import { nowPlaying, personAt, rankingOf } from '../players/standing';
import type { MonopolyUpdate } from '../state';
import '../panels/Standings.css';

/** With more players than this, the rows are tighter. */
const MOST_ROOMY = 4;

export function Ranking({ update }: { update: MonopolyUpdate }) {
  const { view, holders } = update;
  return (
    <section className={`panel floating tv-ranking ${view.players.length > MOST_ROOMY ? 'dense' : ''}`}>
      <h2>
        Ranking <span>Cash</span> <span>Worth</span>
      </h2>
      <ol aria-label="Ranking by net worth">
        {rankingOf(update).map(({ player: { id, cash, isBankrupt }, place, worth, share }) => {
          const person = personAt(holders, id);
          return (
            <li
              key={id}
              style={{ '--player': colourOf(id), '--share': `${100 * share}%` }}
              aria-current={nowPlaying(view) === id || undefined}
            >
              <b className="place">{!isBankrupt && place}</b>
              <Token id={id} />
              <p className="clipped">
                <bdi>{person ?? nameOf(id)}</bdi> {person && <small>{nameOf(id)}</small>}
              </p>
              <span className="money">{isBankrupt ? 'Out' : dollars(cash)}</span>
              <b className="total">{!isBankrupt && dollars(worth)}</b>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
