import { peopleAt, type Holders, type Result } from '@shared/play';
import { capitalised, listed } from '@shared/words';
import type { ReactNode } from 'react';
import { goHome, goToSetup } from './navigation';

interface Props {
  game: string;
  result: Result;
  headline: string;
  holders: Holders;
  figures: { label: string; value: number }[];
  onClose: () => void;
  children?: ReactNode;
}

export const verdict = ({ winner }: Result): string =>
  winner === 'draw' ? 'A draw' : `The ${capitalised(winner)} win`;

export function Victory({ game, result, headline, holders, figures, onClose, children }: Props) {
  return (
    <div className="overlay victory" role="dialog" aria-label="The game is over">
      <div className={`dialog ${result.winner}`}>
        <p className="eyebrow">
          {result.winner === 'draw' ? 'Game over' : listed(peopleAt(result.seats, holders)) || 'The computer'}
        </p>
        <h1>{headline}</h1>
        <p className="lead">{result.reason}</p>
        {children}
        <dl className="figures">
          {figures.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <div className="row">
          <button className="primary" onClick={() => void goToSetup(game)}>
            New game
          </button>
          <button autoFocus onClick={onClose}>
            Look at the table
          </button>
          <button onClick={() => void goHome()}>Home</button>
        </div>
      </div>
    </div>
  );
}
