// The Trench Run's parts of the screen that a game is played on.
import type { XWingTypes } from '@shared/x-wing/types';
import { PHASES } from '@shared/x-wing/view';
import { capitalised } from '@shared/words';
import { memo, useEffect } from 'react';
import type { TableUi } from '../../ui/game-ui';
import { verdict } from '../../ui/wording';
import { tableInWords } from './table-in-words';
import { keepMeasuring } from './subject';
import { identityOf, keepDrafting } from './drafts';
import { trenchLog } from './log';
import { useOrderKeys } from './orders/use-order-keys';
import { ChoicePanel } from './panels/ChoicePanel';
import { Deciding } from './panels/Deciding';
import { DeployPanel } from './panels/DeployPanel';
import { PlanPanel } from './panels/PlanPanel';
import { Roster } from './panels/Roster';
import { RoundTrack } from './panels/RoundTrack';
import { StatusPanel } from './panels/StatusPanel';
import { Surface } from './panels/Surface';
import { decisionOf, useRecordedUpdate, type TrenchUpdate } from './state';
import { roundInWords } from './wording';
import './table-ui.css';

keepDrafting();

function Decision({ update }: { update: TrenchUpdate }) {
  const decision = decisionOf(update);
  if (!decision) return <StatusPanel update={update} />;
  if (decision.kind === 'plan') return <PlanPanel key={update.view.side} update={update} />;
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
      <Deciding update={update} />
      <Surface update={update} />
    </div>
  );
}

export const trenchRunTable: TableUi<XWingTypes> = {
  Table,
  Decision,
  BarExtras: RoundTrack,
  round: roundInWords,
  phases: ({ view }) =>
    PHASES.map((phase) => ({
      label: phase === 'deployment' && view.round > 1 ? 'Arrivals' : capitalised(phase),
      isCurrent: phase === view.phase,
    })),
  verdict: (_update, result) => verdict(result),
  log: trenchLog,
  pieces: tableInWords,
};
