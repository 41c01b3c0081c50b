// A short character sheet. A click opens the whole one.
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import { count } from '@shared/words';
import { memo } from 'react';
import { useAnimation } from '../../../client/store';
import { keepFocus } from '../../../ui/input';
import { Portrait, Swatch, colourOf } from '../pieces/Token';
import { animation, useRecordedLog, useUi } from '../state';
import { cashChange, opensTurn, signedDollars } from './standing';

interface Props {
  id: CharacterId;
  person: string | null;
  cash: number;
  worth: number;
  /** Of the richest player's worth. */
  percent: number;
  /** Null in a game with no fights. */
  strength: { attack: number; defense: number } | null;
  status: 'Playing now' | 'Next' | 'Out' | '';
  conditions: string;
  cards: string[];
  properties: number[];
  mortgaged: number[];
  /** Of the properties. */
  names: string[];
}

/** The payment that is being played, or else what this turn has gained or cost the player so far. */
function CashChange({ id }: { id: CharacterId }) {
  const moving = useAnimation(() => cashChange([animation().event ?? []].flat(), [id]));
  const log = useRecordedLog();
  const settled = cashChange(log.slice(log.findLastIndex(opensTurn) + 1), [id]);
  const change = moving || settled;
  if (change === 0) return null;
  return (
    <b className={`cash-change ${change > 0 ? 'gain' : 'loss'} ${moving ? 'moving' : ''}`}>{signedDollars(change)}</b>
  );
}

function Tile({
  id,
  person,
  cash,
  worth,
  percent,
  strength,
  status,
  conditions,
  cards,
  properties,
  mortgaged,
  names,
}: Props) {
  const isOut = status === 'Out';
  return (
    <button
      className={`panel floating player-tile ${isOut ? 'out' : ''}`}
      style={{ '--player': colourOf(id) }}
      data-player={id}
      aria-current={status === 'Playing now' || undefined}
      title={[conditions, ...cards, 'Click for the character sheet'].filter(Boolean).join('\n')}
      onMouseDown={keepFocus}
      onClick={() => useUi.setState({ sheet: id })}
    >
      <Portrait id={id} />
      <span className="tile-name">
        <strong className="clipped" dir="auto">
          {person ?? 'Computer'}
        </strong>
        <span className="money">{isOut ? 'Out' : dollars(cash)}</span>
      </span>
      <span className="tile-character">
        <b>{nameOf(id)}</b>
        {!isOut && (
          <span className="status clipped">
            {status && <b className={status === 'Next' ? 'next' : 'now'}>{status}</b>}
            {status && conditions && ' · '}
            {conditions}
          </span>
        )}
        {!isOut && <CashChange id={id} />}
      </span>
      {!isOut && (
        <>
          <span className="holdings">
            <span className="deeds" role="img" aria-label={count(properties.length, 'property', 'properties')}>
              {properties.map((space, place) => (
                <span key={space} className={mortgaged.includes(space) ? 'mortgaged' : ''} title={names[place]}>
                  <Swatch space={space} />
                </span>
              ))}
            </span>
            {cards.length > 0 && (
              <b className="cards" role="img" aria-label={count(cards.length, 'card')}>
                {cards.length}
              </b>
            )}
            {strength && (
              <small>
                ATT <b>{strength.attack}</b> DEF <b>{strength.defense}</b>
              </small>
            )}
          </span>
          <span className="worth">
            <i className="worth-bar" style={{ '--share': `${percent}%` }} />
            <small>
              Worth <b>{dollars(worth)}</b>
            </small>
          </span>
        </>
      )}
    </button>
  );
}

/** Its lists are new with each update, so it is compared by value. */
export const PlayerTile = memo(Tile, (before, now) => JSON.stringify(before) === JSON.stringify(now));
