// Battle Monopoly's parts of the screen that a game is played on.
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import { PHASES } from '@shared/battle-monopoly/view';
import { memo } from 'react';
import type { TableUi } from '../../ui/game-ui';
import { FinishProposal, maySetFinish } from './clock/FinishScreen';
import { TimeLeft } from './clock/TimeLeft';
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
      <FinishProposal update={update} />
    </>
  ),
  Decision({ update }) {
    const [decision] = update.decisions;
    if (!decision) return <StatusPanel update={update} />;
    return <DecisionPanel update={update} decision={decision} />;
  },
  BarExtras: ({ update }) => <TimeLeft update={update} isButton={maySetFinish(update)} />,
  AboveLog: SincePanel,
  showsPeople: true,
  MenuExtras,
  Standings,
  round: roundInWords,
  phases({ view: { phase, settings } }) {
    // With no Actions, all that is left after a landing is Property Combat.
    const current = phase === 'action' && !settings.actions ? 'propertyCombat' : phase;
    const shown = PHASES.filter((each) => each !== 'action' || settings.actions);
    return shown.map((each) => ({ label: PHASE_LABELS[each], isCurrent: each === current }));
  },
  verdict: headlineOf,
  log: monopolyLog,
  pieces: tableInWords,
};
