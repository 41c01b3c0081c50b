import type { Routine } from '@shared/play';
import { LAST_ROUND } from '@shared/trench-run/table';
import { PHASES } from '@shared/trench-run/view';
import { capitalised } from '@shared/words';
import { GameBar } from '../../../shell/GameBar';
import type { TrenchUpdate } from '../state';

const SHORTCUTS: [string, string][] = [
  ['Enter', 'Press the main button'],
  ['1 to 9, arrows', 'Pick an option; double-click takes it at once'],
  ['H', 'Suggest a move'],
  ['[ and ]', 'Pick the ship to plan or deploy'],
  ['Shift-click, { and }', 'Give several ships one dial; G picks all that are alike'],
  ['K, O', 'Order a ship to keep the lane, or always focus; with Shift, all ships'],
  ['W A S D, Q E', 'Move and turn a ship being deployed'],
  ['Drag, wheel', 'Pan and zoom; + and − zoom, F fits'],
  ['R', 'Ruler'],
  ['Esc', 'Put the ruler or a ship card away'],
  ['Space', "Skip the computer's moves"],
];

const ROUTINES: [Routine, string][] = [
  ['order', 'Order ships of equal skill'],
  ['turrets', 'Pick turret targets'],
  ['dice', 'Take dice changes and abilities that cannot hurt'],
];

export function TopBar({ update: { view } }: { update: TrenchUpdate }) {
  const torpedoes = view.ships.reduce((total, ship) => total + (ship.area === 'destroyed' ? 0 : ship.torpedoes), 0);
  const phases = PHASES.map((phase) => ({
    label: phase === 'deployment' && view.round > 1 ? 'Arrivals' : capitalised(phase),
    isCurrent: phase === view.phase,
  }));
  return (
    <GameBar
      title="Trench Run"
      round={`Round ${view.round} of ${LAST_ROUND}`}
      phases={phases}
      shortcuts={SHORTCUTS}
      routines={ROUTINES}
    >
      <span>Torpedoes left {torpedoes}</span>
    </GameBar>
  );
}
