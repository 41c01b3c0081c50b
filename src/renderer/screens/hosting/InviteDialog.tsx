import type { HostingView } from '@shared/protocol/party';
import { useEffect } from 'react';
import { request } from '../../client/requests';
import { useApp } from '../../client/store';
import { Check } from '../../ui/controls';
import { Modal } from '../../ui/Modal';
import { toggleTv, useWindow } from '../window/window-state';
import { manage } from './actions';
import { Connection, obstacleOf } from './Connection';
import { GuestList } from './GuestList';
import { Asks } from './Prompt';
import { useAfter } from './use-after';
import './invitation.css';
import './invite-dialog.css';

/** Time enough to find a phone and scan, in milliseconds. */
const PATIENCE = 30_000;

function WhatToCheck() {
  if (!useAfter(PATIENCE)) return null;
  return (
    <section className="warning what-to-check" role="status">
      <h2>Nobody is here. If the link does not open:</h2>
      <ul>
        <li>Put the phone on the same Wi-Fi as this computer, not on mobile data.</li>
        <li>Leave any guest Wi-Fi, which keeps devices apart.</li>
        <li>Allow Yavin Tabletop through this computer's firewall.</li>
        <li>Turn off any VPN, here and on the phone, or pick another address.</li>
      </ul>
    </section>
  );
}

function adviceFor({ gathering, guests }: HostingView): string {
  if (!gathering) return 'Guests can scan now. They pick seats once you set a game up.';
  const hasRoom = gathering.places.some(({ heldBy }) => heldBy === 'nobody');
  const isWanted = guests.some(({ seats, isWatching }) => seats.length === 0 && !isWatching);
  if (gathering.hasBegun)
    return hasRoom ? 'The game goes on meanwhile.' : 'No seat is free, so a guest has to ask you for one.';
  return isWanted && !hasRoom
    ? 'No seat is free. Free one here, or add one in the form.'
    : 'A seat that no guest takes stays as you set it up.';
}

function Company({ hosting }: { hosting: HostingView }) {
  const { link, gathering, guests } = hosting;
  const isPlaying = useApp(({ update }) => update?.result === null);
  const obstacle = obstacleOf(hosting);
  return (
    <section className="invite-company" aria-label="Who is here">
      {obstacle && <p className="warning">{obstacle}</p>}
      <div className="spread">
        <p className="muted">{adviceFor(hosting)}</p>
        {isPlaying && gathering?.places.some(({ heldBy }) => heldBy === 'host') && (
          <button onClick={() => void manage('freeHostSeats', {})}>Free every person's seat</button>
        )}
      </div>
      <div className="scroll">
        <GuestList guests={guests} gathering={gathering} />
      </div>
      <div className="scroll" aria-live="polite">
        {gathering && <Asks guests={guests} gathering={gathering} />}
        {link && !guests.some(({ isHere }) => isHere) && <WhatToCheck />}
      </div>
    </section>
  );
}

/** Opening it starts hosting. Unlike a game's own dialogs, it does not pause the table, where guests may be playing. */
export function InviteDialog({ onClose }: { onClose: () => void }) {
  const hosting = useApp((state) => state.hosting);
  const isTvOpen = useWindow((state) => state.isTvOpen);
  useEffect(() => {
    void manage('invite', {});
    void request('showInvitation', { on: true });
    return () => void request('showInvitation', { on: false });
  }, []);
  const stop = () => (onClose(), manage('stopHosting', {}));
  const footer = hosting && (
    <>
      <Check checked={hosting.isLocked} onChange={(isLocked) => manage('setHosting', { isLocked })}>
        Lock the table <small>Those who have joined can still come back.</small>
      </Check>
      <button onClick={toggleTv}>{isTvOpen ? 'Close' : 'Open'} the TV window</button>
      <button onClick={() => void stop()}>Stop hosting</button>
    </>
  );
  return (
    <Modal
      title="Invite players"
      lead="On the same Wi-Fi, each guest scans the code, types a name and takes a seat. They need only a browser."
      width={1000}
      footer={footer}
      closeLabel="Done"
      closesOnEnter
      onClose={onClose}
    >
      <div className="invite">
        {hosting && <Connection hosting={hosting} />}
        {hosting && <Company hosting={hosting} />}
      </div>
    </Modal>
  );
}
