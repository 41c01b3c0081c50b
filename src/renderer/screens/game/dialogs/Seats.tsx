import type { Update } from '@shared/protocol/table';
import { everyoneIn, type Holders, type SeatId } from '@shared/play';
import { useState } from 'react';
import { Modal } from '../../../ui/Modal';
import { request, tryRequest, useReply } from '../../../client/requests';
import { CADET, HolderPicker, KnownPeople } from '../../../ui/holders';
import { usePlaces } from '../../../ui/lobby';
import { DeviceTag, FreeTag } from '../../../ui/seat-tags';
import { inform } from '../../../client/store';

interface Props {
  update: Update;
  save: { campaign: number };
  onClose: () => void;
}

export function Seats({ update: { view, holders: before }, save, onClose }: Props) {
  // Only the changes are held, since a guest may take a seat meanwhile.
  const [changes, setChanges] = useState<Holders>({});
  const holders = { ...before, ...changes };
  const places = usePlaces();
  const known = useReply('campaign', { id: save.campaign })?.people ?? [];
  const seated = everyoneIn(holders);
  const reseat = async () => {
    const reply = await request('reseat', { holders });
    if (!reply) return;
    onClose();
    // A free seat that has been given a player is no longer for guests to take.
    for (const { id, heldBy } of places)
      if (heldBy === 'nobody' && changes[id]) void tryRequest('freeSeat', { seat: id, holder: changes[id] });
    // The change may have to wait for the next round, which the log alone would not make plain.
    if (reply.note) inform(reply.note);
  };
  /** A seat is on the device of the guest whose name it has. */
  const tagFor = (seat: SeatId) => {
    const holder = holders[seat];
    const guest = places.find(
      ({ heldBy, name }) => heldBy === 'guest' && holder?.type === 'person' && name === holder.name.trim(),
    );
    if (guest) return <DeviceTag place={{ ...guest, name: 'Own device' }} />;
    return !changes[seat] && places.some(({ id, heldBy }) => id === seat && heldBy === 'nobody') && <FreeTag />;
  };
  return (
    <Modal
      title="Change who plays"
      lead="The game goes on from this very decision, and the log notes the change. A win counts for whoever holds the seat at the end. Once dials are being set, a change of sides waits for the next round, unless you come back and take other seats."
      width={places.length > 0 ? 780 : 620}
      onClose={onClose}
      main={{ label: 'Take these seats', form: 'seats' }}
    >
      <form id="seats" className="seats scroll" onSubmit={(event) => (event.preventDefault(), void reseat())}>
        {view.seats.map(({ id, label, side }) => (
          <div key={id} className={`fact row ${side}`}>
            <strong>{label}</strong>
            <HolderPicker
              seatName={label}
              holder={holders[id] ?? CADET}
              usualName={known.find((name) => !seated.includes(name)) ?? ''}
              onChange={(holder) => setChanges({ ...changes, [id]: holder })}
            />
            {tagFor(id)}
          </div>
        ))}
        <KnownPeople names={known} />
      </form>
    </Modal>
  );
}
