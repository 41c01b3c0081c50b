import { LAST_ROUND } from '@shared/trench-run/table';
import { PHASES } from '@shared/trench-run/view';
import { capitalised } from '@shared/words';
import { GameMenu } from '../../../shell/GameMenu';
import type { TrenchUpdate } from '../state';

const SHORTCUTS: [string, string][] = [
  ['Enter', 'Press the main button'],
  ['1 to 9, arrows', 'Pick an option; double-click takes it at once'],
  ['Shift-click', 'Give several ships one dial'],
  ['W A S D, Q E', 'Move and turn a ship being deployed'],
  ['Drag, wheel', 'Pan and zoom; + and − zoom, F fits'],
  ['R', 'Ruler'],
  ['Esc', 'Put the ruler or a ship card away'],
  ['Space', "Skip the computer's moves"],
];

export function TopBar({ update: { view } }: { update: TrenchUpdate }) {
  const torpedoes = view.ships.reduce((total, ship) => total + (ship.area === 'destroyed' ? 0 : ship.torpedoes), 0);
  return (
    <header className="top-bar">
      <h1>
        Trench Run{' '}
        <span>
          Round {view.round} of {LAST_ROUND}
        </span>
      </h1>
      <ol aria-label="Phases">
        {PHASES.map((phase) => (
          <li key={phase} aria-current={phase === view.phase ? 'step' : undefined}>
            {phase === 'deployment' && view.round > 1 ? 'Arrivals' : capitalised(phase)}
          </li>
        ))}
      </ol>
      <div className="status">
        <span>Torpedoes left {torpedoes}</span>
        <span title="Every choice is saved before it is shown.">Saved</span>
        <GameMenu shortcuts={SHORTCUTS} />
      </div>
    </header>
  );
}
