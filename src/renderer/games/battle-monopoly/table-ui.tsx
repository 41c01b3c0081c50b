// Battle Monopoly's parts of the screen that a game is played on.
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import { PHASES } from '@shared/battle-monopoly/view';
import { memo } from 'react';
import type { TableUi } from '../../ui/game-ui';
import { monopolyLog } from './log';
import { Board } from './panels/Board';
import { DecisionPanel } from './panels/DecisionPanel';
import { MenuExtras } from './panels/MenuExtras';
import { Standings } from './panels/Standings';
import { StatusPanel } from './panels/StatusPanel';
import { Players } from './players/Players';
import { Screens } from './screens/Screens';
import { SincePanel } from './since/SincePanel';
import { useRecordedUpdate } from './state';
import { tableInWords } from './table-in-words';
import { headlineOf, roundInWords } from './wording';
import './follow-decision';
import './table-ui.css';

const PHASE_LABELS: Record<(typeof PHASES)[number], string> = {
  order: 'Order',
  preMove: 'Pre-move',
  movement: 'Movement',
  landing: 'Landing',
  action: 'Action',
  propertyCombat: 'Combat',
};

const RecordedPlayers = memo(function RecordedPlayers() {
  const update = useRecordedUpdate();
  return update && <Players update={update} />;
});

export const monopolyTable: TableUi<MonopolyTypes> = {
  Table: ({ update }) => (
    <>
      <RecordedPlayers />
      <Board update={update} />
      <Screens update={update} />
    </>
  ),
  Decision({ update }) {
    const [decision] = update.decisions;
    if (!decision) return <StatusPanel update={update} />;
    return <DecisionPanel update={update} decision={decision} />;
  },
  AboveLog: SincePanel,
  showsPeople: true,
  MenuExtras,
  Standings,
  round: roundInWords,
  phases: ({ view }) => PHASES.map((phase) => ({ label: PHASE_LABELS[phase], isCurrent: phase === view.phase })),
  verdict: headlineOf,
  log: monopolyLog,
  pieces: tableInWords,
};
