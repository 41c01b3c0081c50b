import { LEVELS, type Level } from '@shared/play';
import { capitalised, count } from '@shared/words';
import type { ReactNode } from 'react';
import { Select } from '../../../ui/controls';
import { Results, type Wording } from './Results';
import { GAMES, type Outcome, type Trials } from './trial';
import './trial.css';

interface Props extends Omit<Trials, 'run'> {
  level: Level;
  onLevel: (level: Level) => void;
  /** `earlier` are the games that still count. */
  onStart: (earlier: Outcome[]) => void;
  wording: Wording;
  isBarred?: boolean;
  /** The table has changed since the trial's games. */
  isStale?: boolean;
  /** Notes, shown above the results. */
  children?: ReactNode;
}

export function TrialPanel({ trial, stop, level, onLevel, onStart, wording, isBarred, isStale, children }: Props) {
  const earlier = trial && !isStale && trial.level === level ? trial.outcomes : [];
  const toPlay = GAMES - (earlier.length % GAMES);
  return (
    <div className="trial">
      <div className="pair">
        <Select label="The computer's level" values={LEVELS} picked={level} onPick={onLevel}>
          {(each) => `${capitalised(each)} on both sides`}
        </Select>
        {trial?.isRunning ? (
          <button onClick={stop}>Stop</button>
        ) : (
          <button aria-disabled={isBarred} onClick={() => onStart(earlier)}>
            Play {earlier.length > 0 ? `${toPlay} more` : count(GAMES, 'game')}
          </button>
        )}
      </div>
      {trial && (
        <label className="progress">
          <progress max={trial.wanted} value={trial.outcomes.length} />
          <small>
            {trial.outcomes.length} of {trial.wanted} games, as {capitalised(trial.level)}
          </small>
        </label>
      )}
      {trial?.failure && (
        <p className="warning" role="alert">
          {trial.failure}
        </p>
      )}
      {children}
      {trial && trial.outcomes.length > 0 && <Results trial={trial} wording={wording} />}
    </div>
  );
}
