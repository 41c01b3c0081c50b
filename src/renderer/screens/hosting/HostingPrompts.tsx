// What the host is shown of hosting while the invitation is shut.
import type { Gathering, HostingView } from '@shared/protocol/party';
import { useState, type ComponentProps } from 'react';
import { useApp } from '../../client/store';
import { useWindow } from '../window/window-state';
import { coverActions, giveToComputer, labelsOf, manage, playHere } from './actions';
import { InviteButton } from './HostingControl';
import { Asks, Prompt } from './Prompt';
import { useAfter } from './use-after';

/** A phone that reloads is back sooner than this, in milliseconds. */
const GRACE = 2500;

/** Wait puts it away until the game next waits for the same seats. */
function HoldUp({ actions, ...prompt }: ComponentProps<typeof Prompt>) {
  const isDue = useAfter(GRACE);
  const [isWaiting, setWaiting] = useState(false);
  if (!isDue || isWaiting) return null;
  return <Prompt {...prompt} actions={[{ label: 'Wait', act: () => setWaiting(true) }, ...actions]} />;
}

function HoldUps({ guests, gathering }: Pick<HostingView, 'guests'> & { gathering: Gathering }) {
  const waitingFor = useApp(({ update }) => update?.waitingFor) ?? [];
  const absent = guests.filter(
    ({ isHere, cover, seats }) => !isHere && !cover && seats.some((seat) => waitingFor.includes(seat)),
  );
  const free = gathering.places.filter(({ id, heldBy }) => heldBy === 'nobody' && waitingFor.includes(id));
  const [first] = free;
  return (
    <>
      {absent.map((guest) => (
        <HoldUp key={guest.id} actions={coverActions(guest)} note="They get the seat back as soon as they return.">
          The game waits for <bdi>{guest.name}</bdi>, who is away
        </HoldUp>
      ))}
      {first && (
        <HoldUp
          key={first.id}
          actions={[
            { label: 'Take the seat', act: () => playHere(first, gathering) },
            { label: 'Let the computer play', act: () => giveToComputer(first) },
          ]}
          note="It is free, and no guest has taken it yet."
        >
          The game waits for {labelsOf([first.id], gathering)}
        </HoldUp>
      )}
    </>
  );
}

export function HostingPrompts() {
  const hosting = useApp((state) => state.hosting);
  const screen = useApp((state) => state.screen.name);
  const isInviting = useWindow(({ sheet }) => sheet === 'invite');
  if (!hosting) return null;
  const { guests, gathering } = hosting;
  if (screen === 'home')
    return (
      <section className="panel row hosting-on" aria-label="Hosting">
        <strong>Hosting is on</strong>
        <InviteButton />
        <button onClick={() => void manage('stopHosting', {})}>Stop hosting</button>
      </section>
    );
  return (
    <section className="host-prompts" data-over={screen} aria-label="Guests" aria-live="polite">
      {gathering && !isInviting && <Asks guests={guests} gathering={gathering} />}
      {gathering && !isInviting && <HoldUps guests={guests} gathering={gathering} />}
    </section>
  );
}
