import type { Update } from '@shared/protocol/table';
import { PACES } from '@shared/settings';
import { capitalised } from '@shared/words';
import { memo, useState } from 'react';
import { uiFor } from '../registry';
import { Check, Select } from '../../ui/controls';
import { openPieceList } from './access';
import { goHome, goTo, sitDown } from '../../client/navigation';
import { changeSettings, showDialog, tell } from '../../client/playback';
import { platform } from '../../platform';
import type { TableUi } from '../../ui/game-ui';
import { openRules } from '../../ui/rule-links';
import { RoutineSwitches } from '../settings/RoutineSwitches';
import { showSheet, toggleTv, useWindow } from '../window/window-state';
import { useApp } from '../../client/store';
import { FRIENDLY } from '../../ui/wording';
import { GuestItems, WhoIsHere } from './GuestMenu';
import { Item } from './MenuItem';

function HostItems({ update }: { update: Update }) {
  if (!update.save) return null;
  const { save, replay, interventions } = update;
  return (
    <>
      <div className="menu-items">
        {!replay && (
          <>
            <Item act={() => showDialog('savePoints')}>Save points</Item>
            {!update.result && <Item act={() => showDialog('seats')}>Change who plays</Item>}
            <Item act={() => showSheet('invite')}>Invite players</Item>
            <Item act={() => showDialog('recap')}>Recap</Item>
            <Item act={() => sitDown('openReplay', { id: save.branch })}>Replay this game</Item>
          </>
        )}
        {update.handovers && <Item act={() => showDialog('handovers')}>Borrow or return ships</Item>}
        {interventions.length > 0 && <Item act={() => showDialog('endEarly')}>Concede or end early</Item>}
        <Item act={() => goTo({ name: 'campaign', id: save.campaign })}>Go to the campaign</Item>
      </div>
      {!replay && (
        <Check title={FRIENDLY} checked={save.isFriendly} onChange={(on) => tell('setFriendly', { on })}>
          Friendly game: undo past rolls, noted in the log
        </Check>
      )}
    </>
  );
}

interface Props {
  update: Update;
  parts: TableUi;
}

function Contents({ update, parts }: Props) {
  const { routines } = uiFor(update.game);
  const isTvOpen = useWindow((state) => state.isTvOpen);
  const { isHost } = platform;
  const isPlayer = isHost || update.seats.length > 0;
  return (
    <>
      {isHost ? <HostItems update={update} /> : <GuestItems update={update} />}
      {routines && isPlayer && (
        <>
          <h2 className="eyebrow">Do for me</h2>
          <RoutineSwitches kinds={routines.kinds} />
        </>
      )}
      {!update.replay && !update.lesson && parts.MenuExtras && <parts.MenuExtras update={update} />}
      <h2 className="eyebrow">Screen and help</h2>
      <div className="menu-items">
        {isHost && <Item act={toggleTv}>{isTvOpen ? 'Close' : 'Open'} the TV window</Item>}
        <Item act={() => showSheet('settings')}>Settings</Item>
        <Item act={() => openRules()}>Rules</Item>
        {isHost && <Item act={() => showSheet('shortcuts')}>Keyboard shortcuts</Item>}
        <Item act={openPieceList}>The table in words</Item>
        {isHost && <button onClick={() => void goHome()}>Leave to the home screen</button>}
      </div>
      {!isHost && <WhoIsHere />}
      {!update.lesson && <p className="muted">Every choice is already saved.</p>}
    </>
  );
}

export const Pace = memo(function Pace() {
  const pace = useApp((state) => state.settings.pace);
  return (
    <label className="pace">
      Pace
      <Select label="Pace" values={PACES} picked={pace} onPick={(pace) => void changeSettings({ pace })}>
        {capitalised}
      </Select>
    </label>
  );
});

/** A button opens it by its id. It is filled only while it is open, so that it costs a click nothing. */
export function GameMenu(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div
      id="game-menu"
      className="panel menu"
      popover="auto"
      onBeforeToggle={({ newState }) => newState === 'open' && setOpen(true)}
      onToggle={({ newState }) => setOpen(newState === 'open')}
    >
      {isOpen && <Contents {...props} />}
    </div>
  );
}
