import { useEffect, useState } from 'react';
import { useParty } from '../../client/party';
import { useApp } from '../../client/store';
import { useIsPhone } from '../../client/viewport';
import { platform } from '../../platform';
import { lazily } from '../../ui/game-ui';
import { useKeys } from '../../ui/input';
import { openRules } from '../../ui/rule-links';
import { Standstill } from '../../ui/Standstill';
import { Notice } from '../Notice';
import { Reference } from '../rules/Reference';
import { GAME_SCREENS } from '../tables';
import { showSheet, useWindow } from '../window/window-state';
import { hasPlace } from './attend';
import { Doorstep, Refused } from './Doorstep';
import { loadWholeStyle } from './style';
import { PHONE_SCREENS } from './tables';
import { TakeSeat } from './TakeSeat';
import './guest.css';

const BrowserTv = lazily(async () => (await import('./BrowserTv')).loadTv());
const SettingsDialog = lazily(async () => (await import('../settings/SettingsDialog')).SettingsDialog);

function Current() {
  const { party, turnedAway, isPicking, isStopped } = useParty();
  const game = useApp((state) => state.update?.game);
  const sitting = useApp((state) => state.sitting);
  const screens = useIsPhone() ? PHONE_SCREENS : GAME_SCREENS;
  const isPlaced = hasPlace(party);
  const expected = isPlaced && !platform.isTv && screens.get(party?.gathering?.game ?? '');
  const [isStyled, setStyled] = useState(false);
  useEffect(() => void (isPlaced && loadWholeStyle().then(() => setStyled(true))), [isPlaced]);
  // A failure has the page load again.
  useEffect(() => void (expected && expected.preload().catch(() => undefined)), [expected]);

  if (turnedAway) return <Refused why={turnedAway} />;
  if (isStopped)
    return (
      <Doorstep title="The host has stopped hosting">
        <p className="muted">If they invite players again, this page comes back by itself.</p>
      </Doorstep>
    );
  if (!party) return <Doorstep title="Finding the table…" />;
  if (platform.isTv) return isStyled && <BrowserTv />;
  const { gathering } = party;
  if (!gathering)
    return (
      <Doorstep title="Waiting for the host">
        <p className="muted">The game appears here as soon as the host opens it. There is nothing to do until then.</p>
      </Doorstep>
    );
  if (!isPlaced || isPicking || !gathering.hasBegun)
    return <TakeSeat key={gathering.game} party={party} gathering={gathering} />;
  const Screen = isStyled && game && screens.get(game);
  return (
    <>
      {Screen && <Screen key={sitting} />}
      <Doorstep title="Setting the table…" isFiller />
    </>
  );
}

export function GuestApp() {
  const isSettingsOpen = useWindow(({ sheet }) => sheet === 'settings');
  const isIncomplete = useParty((state) => state.isIncomplete);
  useKeys(({ key }) => {
    const isOurs = key === 'F1' && useApp.getState().update !== null;
    if (isOurs) openRules();
    return isOurs;
  });
  return (
    <>
      <Current />
      {isSettingsOpen && <SettingsDialog onClose={() => showSheet(null)} />}
      <Reference />
      <Standstill />
      {!isIncomplete && <Notice />}
    </>
  );
}
