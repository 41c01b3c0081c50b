// The set-up screen's line about the board's figures, and the way to their editor.
import { correctionCount } from '@shared/battle-monopoly/correctable';
import { count } from '@shared/words';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { useApp } from '../../../client/store';
import { lazily } from '../../../ui/game-ui';
import { useKept } from './kept';
import './FiguresPicker.css';

const Editor = lazily(async () => (await import('./Editor')).Editor);

/** The screen's `useKeptEdition` reads what it shows. */
export function FiguresPicker() {
  const [isOpen, setOpen] = useState(false);
  const { edition, mistyped } = useKept();
  const [corrections, faults] = [correctionCount(edition), Object.keys(mistyped).length];
  const show = (open: boolean) => {
    useApp.setState({ notice: null });
    setOpen(open);
  };
  return (
    <div className="figures-picker">
      <span>
        <strong>Board and cards</strong>
        <small>
          {corrections > 0
            ? `With your ${count(corrections, 'correction')}.`
            : 'Some rents and cards are guesses. If you own the 1997 set, put them right.'}
          {faults > 0 && <em> {count(faults, 'mistyped figure')} will be left as usual.</em>}
        </small>
      </span>
      <button type="button" onClick={() => show(true)}>
        Correct the figures
      </button>
      {/* Outside the set-up's form, which Enter in a field would submit. */}
      {isOpen && createPortal(<Editor onClose={() => show(false)} />, document.body)}
    </div>
  );
}
