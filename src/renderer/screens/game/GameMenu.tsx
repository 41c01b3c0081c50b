import type { Update } from '@shared/protocol/table';
import { PACES } from '@shared/settings';
import { capitalised } from '@shared/words';
import { memo, useState, type ReactNode } from 'react';
import { uiFor } from '../registry';
import { Check, Select } from '../../ui/controls';
import { openPieceList } from './access';
import { goHome, goTo, sitDown } from '../../client/navigation';
import { changeSettings, showDialog, tell } from '../../client/playback';
import { keepFocus } from '../../ui/input';
import { openRules } from '../../ui/rule-links';
import { RoutineSwitches } from '../settings/RoutineSwitches';
import { showSheet, toggleTv, useWindow } from '../window/window-state';
import { useApp } from '../../client/store';
import { FRIENDLY } from '../../ui/wording';

function Item({ act, children }: { act: () => unknown; children: ReactNode }) {
  return (
    <button popoverTarget="game-menu" popoverTargetAction="hide" onClick={() => void act()}>
      {children}
    </button>
  );
}

function GameItems({ update }: { update: Update }) {
  if (!update.save) return null;
  const { save, replay, interventions } = update;
  return (
    <>
      <div className="menu-items">
        {!replay && (
          <>
            <Item act={() => showDialog('savePoints')}>Save points</Item>
            {!update.result && <Item act={() => showDialog('seats')}>Change who plays</Item>}
            <Item act={() => showDialog('recap')}>Recap</Item>
            <Item act={() => sitDown('openReplay', { id: save.branch })}>Replay this game</Item>
          </>
        )}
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
  /** The game's own settings. */
  extras: ReactNode;
}

function Contents({ update, extras }: Props) {
  const { routines } = uiFor(update.game);
  const isTvOpen = useWindow((state) => state.isTvOpen);
  return (
    <>
      <GameItems update={update} />
      {routines && (
        <>
          <h2 className="eyebrow">Do for me</h2>
          <RoutineSwitches kinds={routines.kinds} />
        </>
      )}
      {!update.replay && !update.lesson && extras}
      <h2 className="eyebrow">Screen and help</h2>
      <div className="menu-items">
        <Item act={toggleTv}>{isTvOpen ? 'Close' : 'Open'} the TV window</Item>
        <Item act={() => showSheet('settings')}>Settings</Item>
        <Item act={() => openRules()}>Rules</Item>
        <Item act={() => showSheet('shortcuts')}>Keyboard shortcuts</Item>
        <Item act={openPieceList}>The table in words</Item>
        <button onClick={() => void goHome()}>Leave to the home screen</button>
      </div>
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

/** It is filled only while it is open, so that it costs a click nothing. */
export function GameMenu(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="quiet" popoverTarget="game-menu" onMouseDown={keepFocus}>
        Menu
      </button>
      <div
        id="game-menu"
        className="panel menu"
        popover="auto"
        onBeforeToggle={({ newState }) => newState === 'open' && setOpen(true)}
        onToggle={({ newState }) => setOpen(newState === 'open')}
      >
        {isOpen && <Contents {...props} />}
      </div>
    </>
  );
}
