// The X-Wing games' parts of the screen that a game is played on.
import type { XWingTypes } from '@shared/x-wing/types';
import { PHASES, type View } from '@shared/x-wing/view';
import { capitalised } from '@shared/words';
import { memo, useEffect } from 'react';
import type { TableUi } from '../../ui/game-ui';
import { tableInWords } from './table-in-words';
import { keepMeasuring } from './subject';
import { identityOf, keepDrafting } from './drafts';
import { trenchLog } from './log';
import { useOrderKeys } from './orders/use-order-keys';
import { AsteroidPanel } from './panels/AsteroidPanel';
import { ChoicePanel } from './panels/ChoicePanel';
import { Deciding } from './panels/Deciding';
import { DeployPanel } from './panels/DeployPanel';
import { Mission, hasMission } from './panels/Mission';
import { PlanPanel } from './panels/PlanPanel';
import { Roster } from './panels/Roster';
import { RoundTrack } from './panels/RoundTrack';
import { StatusPanel } from './panels/StatusPanel';
import { Surface } from './panels/Surface';
import { decisionOf, useRecordedUpdate, type TrenchUpdate } from './state';
import { roundInWords, verdictOn } from './wording';
import './table-ui.css';

keepDrafting();

function Decision({ update }: { update: TrenchUpdate }) {
  const decision = decisionOf(update);
  if (!decision) return <StatusPanel update={update} />;
  if (decision.kind === 'plan') return <PlanPanel key={update.view.side} update={update} />;
  if (decision.kind === 'asteroid')
    return <AsteroidPanel key={identityOf(update)} update={update} decision={decision} />;
  if (decision.kind === 'deploy') return <DeployPanel key={identityOf(update)} update={update} decision={decision} />;
  return <ChoicePanel update={update} decision={decision} />;
}

const RecordedRoster = memo(function RecordedRoster() {
  const update = useRecordedUpdate();
  return update && <Roster update={update} />;
});

function Table({ update }: { update: TrenchUpdate }) {
  useEffect(() => keepMeasuring(), []);
  useOrderKeys(update);
  return (
    <div className="table-column">
      <RecordedRoster />
      {hasMission(update) && <Mission update={update} />}
      <Deciding update={update} />
      <Surface update={update} />
    </div>
  );
}

const firstPhaseOf = ({ mission, round }: View) =>
  mission.game === 'dogfight' ? 'Set-up' : round > 1 ? 'Arrivals' : 'Deployment';

/** Nothing arrives in a dogfight once it has been set up, or in a scenario with every ship on the table for good. */
function mayArrive({ mission, round, phase, ships }: View): boolean {
  if (mission.game !== 'scenario') return mission.game === 'trench-run' || round <= 1;
  return phase === 'deployment' || mission.tiesReturn || ships.some(({ area }) => area === 'reserve');
}

export const trenchRunTable: TableUi<XWingTypes> = {
  Table,
  Decision,
  BarExtras: RoundTrack,
  round: roundInWords,
  phases: ({ view }) =>
    PHASES.slice(mayArrive(view) ? 0 : 1).map((phase) => ({
      label: phase === 'deployment' ? firstPhaseOf(view) : capitalised(phase),
      isCurrent: phase === view.phase,
    })),
  verdict: verdictOn,
  log: trenchLog,
  pieces: tableInWords,
};
