import { count } from '@shared/words';
import { isRunAtPort } from '@shared/x-wing/mission';
import { memo } from 'react';
import { torpedoesOnTable } from '../standing';
import type { TrenchUpdate } from '../state';
import { countdown } from '../wording';
import './RoundTrack.css';

/** A longer game's track has no room for a mark for each round. */
const MOST_MARKS = 20;

/** Plain values only, so that most choices do not draw it again. */
interface Props {
  round: number;
  rounds: number | null;
  words: string;
  torpedoes: number | null;
}

const Track = memo(function Track({ round, rounds, words, torpedoes }: Props) {
  return (
    <>
      {rounds !== null && (
        <span
          className="round-track"
          role="img"
          aria-label={`Round ${round} of ${rounds}`}
          style={{ '--rounds': rounds }}
        >
          {rounds > MOST_MARKS ? (
            <i className="whole" style={{ '--past': round / rounds }} />
          ) : (
            Array.from({ length: rounds }, (_, before) => (
              <i key={before} className={before + 1 < round ? 'past' : before + 1 === round ? 'now' : undefined} />
            ))
          )}
        </span>
      )}
      <span className={rounds !== null && rounds - round <= 2 ? 'countdown urgent' : 'countdown'}>{words}</span>
      {torpedoes !== null && (
        <span
          className="torpedoes"
          role="img"
          aria-label={`${count(torpedoes, 'torpedo', 'torpedoes')} left`}
          title="Rebel torpedoes left"
        >
          <svg viewBox="0 0 24 10" aria-hidden>
            <path d="M0 0h3l3 2h11q5 0 7 3q-2 3-7 3H6l-3 2H0l2-5z" />
          </svg>
          {torpedoes}
          <small>{torpedoes === 1 ? 'torpedo' : 'torpedoes'}</small>
        </span>
      )}
    </>
  );
});

/** The game's clocks: the rounds that are left, and the torpedoes if they are for the port. */
export const RoundTrack = ({ update: { view } }: { update: TrenchUpdate }) => (
  <Track
    round={view.round}
    rounds={view.mission.rounds}
    words={countdown(view)}
    torpedoes={isRunAtPort(view) ? torpedoesOnTable(view) : null}
  />
);
