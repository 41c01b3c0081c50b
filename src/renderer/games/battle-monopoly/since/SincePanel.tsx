import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { levelOf } from '@shared/play';
import { useEffect } from 'react';
import { tryRequest } from '../../../client/requests';
import { useApp } from '../../../client/store';
import { Token } from '../pieces/Token';
import { cashChange, nowPlaying, personAt, signedDollars } from '../players/standing';
import { useWholeLog, type MonopolyUpdate } from '../state';
import { newsOf, sinceLastTurn } from './news';
import type { Reader } from './reader';
import './SincePanel.css';

/** More lines than this may have to be scrolled, which the keyboard must be able to do. */
const ALWAYS_IN_SIGHT = 1;

/** A page that has resumed or undone has only the end of the log. */
function useEarlierLog(isNeeded: boolean): boolean {
  const earlier = useApp((state) => state.earlier);
  const isAsking = isNeeded && earlier.from > 0;
  useEffect(() => {
    if (!isAsking) return;
    void tryRequest('earlierLog', { before: earlier.from }).then((reply) => {
      if (!reply.ok || useApp.getState().earlier !== earlier) return;
      useApp.setState({ earlier: { from: reply.value.from, events: [...reply.value.events, ...earlier.events] } });
    });
  }, [isAsking, earlier]);
  return isAsking;
}

function Since({ update: { view, aids, holders }, seat }: { update: MonopolyUpdate; seat: CharacterId }) {
  const seatsOf = (person: string | null) =>
    view.players.map(({ id }) => id).filter((id) => personAt(holders, id) === person);
  const seats: Reader['seats'] = [seat, ...seatsOf(personAt(holders, seat)).filter((id) => id !== seat)];
  const { events, isWhole } = sinceLastTurn(useWholeLog(), seats);
  const isAsking = useEarlierLog(!isWhole);
  const news = isAsking ? [] : newsOf(events, { view, aids, seats });
  if (!isWhole && news.length === 0) return null;

  /** A person's name stands for their character only where it can mean nobody else. */
  function subjectOf(id: CharacterId): string {
    const person = personAt(holders, id);
    if (person === null || seatsOf(person).length > 1) return nameOf(id);
    return id === seat ? 'You' : person === 'You' ? nameOf(id) : person;
  }
  const change = cashChange(events, seats);
  return (
    <section className={`panel floating since ${news.length > 0 ? 'has-news' : ''}`} aria-label="Since your last turn">
      <h2 className="eyebrow">
        {isWhole ? 'Since your last turn' : 'Before your first turn'}
        {change !== 0 && <b className={change > 0 ? 'gain' : 'loss'}>{signedDollars(change)}</b>}
      </h2>
      {news.length === 0 ? (
        <p className="muted">
          {events.some(({ type }) => type === 'turnBegan') ? 'Nothing that concerns you.' : 'Nobody else has played.'}
        </p>
      ) : (
        <ul className="scroll" tabIndex={news.length > ALWAYS_IN_SIGHT ? 0 : undefined}>
          {news.map(({ who, did, detail }, place) => (
            <li key={place}>
              <Token id={who} />
              <p>
                <strong>
                  <bdi>{subjectOf(who)}</bdi> {did}
                </strong>{' '}
                {detail && <small>{detail}</small>}
              </p>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** It stays for the whole of a person's turn, so that the column does not shift under their hand. */
export function SincePanel({ update }: { update: MonopolyUpdate }) {
  const seat = nowPlaying(update.view);
  if (!seat || levelOf(update.holders[seat]) || update.result || update.replay || update.lesson) return null;
  if (!update.seats.includes(seat)) return null;
  // While somebody else is asked, "your" would seem to mean them.
  const asked = update.decisions[0]?.seat ?? seat;
  return personAt(update.holders, asked) === personAt(update.holders, seat) && <Since update={update} seat={seat} />;
}
