import { PACES, type Pace } from '@shared/ipc';
import { ROUTINES, type Routine } from '@shared/play';
import { capitalised } from '@shared/words';
import { goHome } from './navigation';
import { changeSettings } from './playback';
import { useApp } from './store';

const ROUTINE_LABELS: Record<Routine, string> = {
  order: 'Order ships of equal skill',
  turrets: 'Pick turret targets',
  dice: 'Take dice changes and abilities that cannot hurt',
};

export function GameMenu({ shortcuts }: { shortcuts: [keys: string, does: string][] }) {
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
        <h2 className="eyebrow">Do for me</h2>
        {ROUTINES.map((kind) => (
          <label key={kind} className="check">
            <input
              type="checkbox"
              checked={routine[kind]}
              onChange={(event) => void changeSettings({ routine: { ...routine, [kind]: event.target.checked } })}
            />
            {ROUTINE_LABELS[kind]}
          </label>
        ))}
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
