import type { Holders, Result, Seat } from '@shared/play';
import { capitalised } from '@shared/words';
import { namesOn } from './holders';
import { goHome, goToSetup } from './navigation';

interface Props {
  game: string;
  result: Result;
  seats: Seat[];
  holders: Holders;
  figures: { label: string; value: number }[];
  onClose: () => void;
}

export const verdict = ({ winner }: Result): string =>
  winner === 'draw' ? 'A draw' : `The ${capitalised(winner)} win`;

export function Victory({ game, result, seats, holders, figures, onClose }: Props) {
  return (
    <div className="overlay victory" role="dialog" aria-label="The game is over">
      <div className={`dialog ${result.winner}`}>
        <p className="eyebrow">
          {result.winner === 'draw' ? 'Game over' : namesOn(result.winner, seats, holders) || 'The computer'}
        </p>
        <h1>{verdict(result)}</h1>
        <p className="lead">{result.reason}</p>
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
