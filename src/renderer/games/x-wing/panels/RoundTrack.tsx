import { LAST_ROUND } from '@shared/x-wing/table';
import { count } from '@shared/words';
import { memo } from 'react';
import { torpedoesOnTable } from '../standing';
import type { TrenchUpdate } from '../state';
import './RoundTrack.css';

const Track = memo(function Track({ round, torpedoes }: { round: number; torpedoes: number }) {
  const left = LAST_ROUND - round;
  return (
    <>
      <span className="round-track" role="img" aria-label={`Round ${round} of ${LAST_ROUND}`}>
        {Array.from({ length: LAST_ROUND }, (_, before) => (
          <i key={before} className={before + 1 < round ? 'past' : before + 1 === round ? 'now' : undefined} />
        ))}
      </span>
      <span className={left <= 2 ? 'countdown urgent' : 'countdown'}>
        {left > 0 ? `Yavin in range in ${left}` : 'Last round'}
      </span>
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
    </>
  );
});

/** The Rebels' two clocks: the rounds and the torpedoes that they have left. */
export const RoundTrack = ({ update: { view } }: { update: TrenchUpdate }) => (
  <Track round={view.round} torpedoes={torpedoesOnTable(view)} />
);
