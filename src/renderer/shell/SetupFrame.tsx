import type { Request } from '@shared/ipc';
import { MAX_SEED } from '@shared/play';
import { useState, type ReactNode } from 'react';
import { GAME_UIS } from '../games/registry';
import { goHome, startGame } from './navigation';
import { useApp } from './store';

interface Props extends Omit<Request<'newGame'>, 'seed'> {
  title: string;
  lead: string;
  canStart: boolean;
  footer?: ReactNode;
  children: ReactNode;
}

/** What every set-up screen has: the choice of game, the seed and the way to start. */
export function SetupFrame({ game, setup, holders, title, lead, canStart, footer, children }: Props) {
  const [seed, setSeed] = useState('');
  return (
    <form
      className="setup"
      onSubmit={(event) => {
        event.preventDefault();
        void startGame({ game, setup, holders, ...(seed && { seed: Number(seed) }) });
      }}
    >
      <header>
        <div>
          <h1>{title}</h1>
          <p className="muted">{lead}</p>
        </div>
        <div className="tabs" role="group" aria-label="Game">
          {GAME_UIS.map(({ id, shortTitle }) => (
            <button
              key={id}
              type="button"
              className="quiet"
              aria-pressed={id === game}
              onClick={() => useApp.setState({ screen: { name: 'setup', game: id } })}
            >
              {shortTitle}
            </button>
          ))}
        </div>
      </header>
      {children}
      <footer className="row">
        {footer}
        <label className="check seed" title="The same seed and the same choices give the same game.">
          Dice seed
          <input
            type="number"
            min={0}
            max={MAX_SEED}
            step={1}
            placeholder="random"
            value={seed}
            onChange={(event) => setSeed(event.target.value)}
          />
        </label>
        <button type="button" onClick={() => void goHome()}>
          Back
        </button>
        <button className="primary" disabled={!canStart}>
          Start the game
        </button>
      </footer>
    </form>
  );
}
