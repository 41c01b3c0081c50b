import { PACES, type Pace } from '@shared/ipc';
import type { Routine } from '@shared/play';
import { capitalised } from '@shared/words';
import type { ReactNode } from 'react';
import { goHome } from './navigation';
import { changeSettings } from './playback';
import { useApp } from './store';

export interface MenuProps {
  shortcuts: [keys: string, does: string][];
  /** The kinds of routine choice that this game has. */
  routines?: [kind: Routine, label: string][];
  /** The game's own settings. */
  extras?: ReactNode;
}

export function GameMenu({ shortcuts, routines = [], extras }: MenuProps) {
  const { pace, routine } = useApp((state) => state.settings);
  return (
    <>
      <label className="pace">
        Pace
        <select value={pace} onChange={(event) => void changeSettings({ pace: event.target.value as Pace })}>
          {PACES.map((each) => (
            <option key={each} value={each}>
              {capitalised(each)}
            </option>
          ))}
        </select>
      </label>
      <button className="quiet" popoverTarget="game-menu">
        Menu
      </button>
      <div id="game-menu" className="panel menu" popover="auto">
        {routines.length > 0 && <h2 className="eyebrow">Do for me</h2>}
        {routines.map(([kind, label]) => (
          <label key={kind} className="check">
            <input
              type="checkbox"
              checked={routine[kind]}
              onChange={(event) => void changeSettings({ routine: { ...routine, [kind]: event.target.checked } })}
            />
            {label}
          </label>
        ))}
        {extras}
        <h2 className="eyebrow">Controls</h2>
        <dl className="shortcuts">
          {shortcuts.map(([keys, does]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
        <button onClick={() => void goHome()}>Leave to the home screen</button>
        <p className="muted">Every choice is already saved.</p>
      </div>
    </>
  );
}
