import { LAST_ROUND } from '@shared/trench-run/table';
import { PHASES } from '@shared/trench-run/view';
import { capitalised } from '@shared/words';
import { GameBar } from '../../../shell/GameBar';
import type { TrenchUpdate } from '../state';

export function TopBar({ update: { game, view } }: { update: TrenchUpdate }) {
  const torpedoes = view.ships.reduce((total, ship) => total + (ship.area === 'destroyed' ? 0 : ship.torpedoes), 0);
  const phases = PHASES.map((phase) => ({
    label: phase === 'deployment' && view.round > 1 ? 'Arrivals' : capitalised(phase),
    isCurrent: phase === view.phase,
  }));
  return (
    <GameBar game={game} round={`Round ${view.round} of ${LAST_ROUND}`} phases={phases}>
      <span>Torpedoes left {torpedoes}</span>
    </GameBar>
  );
}
