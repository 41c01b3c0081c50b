// A question for the host that leaves the focus where it is, and the game running.
import type { Gathering, GuestSummary } from '@shared/protocol/party';
import type { ReactNode } from 'react';
import { firstClickOnly, keepFocus } from '../../ui/input';
import { askActions, labelsOf, type Action } from './actions';
import { useAfter } from './use-after';
import './prompts.css';

/** A press this soon after a prompt appears was meant for what lies behind it, in milliseconds. */
const UNSEEN = 700;

export function Prompt({ actions, note, children }: { actions: Action[]; note?: ReactNode; children: ReactNode }) {
  const isSeen = useAfter(UNSEEN);
  return (
    <div className={`panel host-prompt ${isSeen ? '' : 'unseen'}`}>
      <p>
        <strong>{children}</strong>
        {note && <small>{note}</small>}
      </p>
      <div className="row" onMouseDown={keepFocus}>
        {actions.map(({ label, act }) => (
          <button key={label} onClick={firstClickOnly(act)}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

function Ask({ guest, gathering }: { guest: GuestSummary; gathering: Gathering }) {
  const wanted = guest.asksFor.filter((seat) => !guest.seats.includes(seat));
  const held = gathering.places.find(({ id, heldBy }) => wanted.includes(id) && heldBy !== 'nobody');
  const note = held && (
    <>
      <bdi>{held.name ?? 'The computer'}</bdi> has it now{held.isAway && ', and is away'}.
    </>
  );
  return (
    <Prompt actions={askActions(guest, gathering)} note={note}>
      <bdi>{guest.name}</bdi> asks for {labelsOf(wanted, gathering)}
    </Prompt>
  );
}

export const Asks = ({ guests, gathering }: { guests: GuestSummary[]; gathering: Gathering }) =>
  guests
    .filter(({ asksFor }) => asksFor.length > 0)
    .map((guest) => <Ask key={`${guest.id} ${guest.asksFor.join()}`} guest={guest} gathering={gathering} />);
