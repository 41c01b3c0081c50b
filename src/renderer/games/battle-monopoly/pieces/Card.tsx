import { isAdventure } from '@shared/battle-monopoly/card-ids';
import type { CardId } from '@shared/battle-monopoly/table';
import { Picture } from '../../../ui/Picture';
import { deckArtOf, encounterArtOf } from '../stage/decks';
import { useUi } from '../state';
import './Card.css';

/** A text of fewer letters is set large. */
const BRIEF = 70;
const DECK_SIDES = { rebels: 'Rebel', imperials: 'Imperial' };

/** `rolled` marks the line of a Meet card's table that came up. */
export function Card({ card, rolled, isTurning }: { card: CardId; rolled?: number; isTurning?: boolean }) {
  const face = useUi(({ faces }) => faces[card]);
  if (!face) return null;
  const picture = <Picture art={deckArtOf(face.side, isAdventure(card) ? 'adventures' : 'cards')} width={300} />;
  return (
    <article className={`game-card ${face.side} ${isTurning ? 'turning-over' : ''}`} aria-label={face.title}>
      {face.foe ? <Picture art={encounterArtOf(face.side, face.foe)} width={300} /> : !face.table && picture}
      <p className="eyebrow">{face.kind}</p>
      <h3>{face.title}</h3>
      <p className={!face.table && face.text.length < BRIEF ? 'brief' : undefined}>{face.text}</p>
      {face.table && (
        <ol>
          {face.table.map((line, index) => (
            <li key={index} aria-current={rolled === index + 1 || undefined}>
              <b>{index + 1}</b> {line}
            </li>
          ))}
        </ol>
      )}
      {isTurning && (
        <div className="card-back" aria-hidden>
          {DECK_SIDES[face.side]}
          {picture}
          {isAdventure(card) ? 'Adventure' : 'Card'}
        </div>
      )}
    </article>
  );
}
