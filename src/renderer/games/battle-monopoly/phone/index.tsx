// Battle Monopoly on a phone: who you are above, one of four tabs, and the tabs below.
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import type { PhoneProps, PhoneUi } from '../../../ui/phone-ui';
import { FinishProposal } from '../clock/FinishScreen';
import { Screens } from '../screens/Screens';
import { useFaces, useUi } from '../state';
import { Header, TabBar } from './Bars';
import { BoardTab } from './BoardTab';
import { MineTab } from './MineTab';
import { TurnTab } from './TurnTab';
import '../follow-decision';
import './frame.css';
import './dialogs/index.css';

function Screen({ update, menu, log }: PhoneProps<MonopolyTypes>) {
  const tab = useUi((ui) => ui.tab);
  useFaces();
  return (
    <div className="monopoly-phone" data-tab={tab}>
      <Header update={update} menu={menu} />
      {tab === 'turn' && <TurnTab update={update} />}
      {tab === 'board' && <BoardTab update={update} />}
      {tab === 'mine' && <MineTab update={update} />}
      {tab === 'log' && <div className="tab-body">{log}</div>}
      <TabBar update={update} />
      <Screens update={update} />
      <FinishProposal update={update} />
    </div>
  );
}

export const monopolyPhone: PhoneUi<MonopolyTypes> = { Screen };
