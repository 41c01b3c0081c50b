import { capitalised } from '@shared/words';
import { DIFFICULTIES, type Challenge } from '@shared/x-wing/mission';
import type { ScenarioListing } from '@shared/x-wing/scenario';
import { firstClickOnly } from '../../../ui/input';
import { edit, setUp, startChallenge } from './actions';
import { aimOf, lengthOf } from './facts';
import { BestBadge, KeptGrades, Opening } from './parts';

interface Props {
  listing: ScenarioListing;
  challenge: Challenge;
  /** The easiest that has yet to be won. */
  isNext: boolean;
}

export function ChallengeCard({ listing, challenge, isNext }: Props) {
  const { id, scenario, best } = listing;
  const { side, difficulty, minutes, opponent } = challenge;
  const { title } = scenario;
  return (
    <article className={`panel scenario-card ${side}`} aria-label={title}>
      <header>
        <Opening listing={listing} closest={4} />
        <p className="badges">
          <span>
            <span className="pips" aria-hidden>
              {DIFFICULTIES.map((_, step) => (
                <i key={step} data-lit={step <= DIFFICULTIES.indexOf(difficulty)} />
              ))}
            </span>
            {capitalised(difficulty)} · {minutes} min · {lengthOf(listing)}
          </span>
          <BestBadge best={best} />
        </p>
        <h2 className="clipped">{title}</h2>
        <button
          className={isNext ? 'primary' : ''}
          autoFocus={isNext}
          aria-label={`Play: ${title}`}
          title={`You fly the ${capitalised(side)}, against the computer’s ${capitalised(opponent)}`}
          onClick={firstClickOnly(() => void startChallenge(listing, challenge))}
        >
          Play
        </button>
      </header>
      <p className="story">{scenario.briefing}</p>
      <p className="aim">{aimOf(listing, side)}</p>
      <div className="card-foot">
        <KeptGrades challenge={challenge} best={best} />
        <div className="more">
          <button
            className="link"
            aria-label={`Choose seats: ${title}`}
            onClick={() => setUp(id, { name: 'scenarios', list: 'challenges' })}
          >
            Choose seats
          </button>
          <button className="link" aria-label={`Edit a copy: ${title}`} onClick={() => edit(listing)}>
            Edit a copy
          </button>
        </div>
      </div>
    </article>
  );
}
