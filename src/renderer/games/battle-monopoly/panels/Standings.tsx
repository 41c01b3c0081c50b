import { CHARACTERS } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import { sumInWords } from '@shared/parts';
import { Token, colourOf } from '../pieces/Token';
import { personAt, rankingOf } from '../players/standing';
import type { MonopolyUpdate } from '../state';
import { whyOut } from '../wording';
import './Standings.css';

export function Standings({ update }: { update: MonopolyUpdate }) {
  return (
    <ol className="standings" aria-label="Net worth">
      {rankingOf(update).map(({ player, worth, share }) => {
        const { id, isBankrupt } = player;
        const person = personAt(update.holders, id);
        return (
          <li key={id} style={{ '--player': colourOf(id), '--share': `${100 * share}%` }}>
            <Token id={id} />
            <p>
              <bdi>{person}</bdi>
              {person && ' · '}
              {CHARACTERS[id].name} {!isBankrupt && <small>{sumInWords(update.aids.sheets[id]?.netWorth ?? [])}</small>}
            </p>
            <span className="money">{isBankrupt ? whyOut(player) : dollars(worth)}</span>
          </li>
        );
      })}
    </ol>
  );
}
