import { peopleAt, type Holders } from '@shared/play';
import { useState } from 'react';
import { HolderPicker, KnownPeople } from '../HolderPicker';
import { Modal } from '../Modal';
import { request, useReply } from '../bridge';
import { CADET } from '../holders';
import { present } from '../playback';
import type { DialogProps } from './Dialogs';

export function Seats({ update: { view, holders: before, save }, onClose }: DialogProps) {
  const [holders, setHolders] = useState<Holders>(before);
  const known = useReply('campaign', { id: save.campaign })?.people ?? [];
  const seated = peopleAt(Object.keys(holders), holders);
  const reseat = async () => {
    const update = await request('reseat', { holders });
    if (!update) return;
    present(update);
    onClose();
  };
  return (
    <Modal
      title="Change who plays"
      lead="The game goes on from this very decision. A win counts for whoever holds the seat at the end."
      width={620}
      closeLabel="Cancel"
      onClose={onClose}
      footer={
        <button className="primary" form="seats">
          Take these seats
        </button>
      }
    >
      <form id="seats" className="seats scroll" onSubmit={(event) => (event.preventDefault(), void reseat())}>
        {view.seats.map(({ id, label, side }) => (
          <div key={id} className={`fact row ${side}`}>
            <strong>{label}</strong>
            <HolderPicker
              seatName={label}
              holder={holders[id] ?? CADET}
              usualName={known.find((name) => !seated.includes(name)) ?? ''}
              onChange={(holder) => setHolders({ ...holders, [id]: holder })}
            />
          </div>
        ))}
        <KnownPeople names={known} />
      </form>
    </Modal>
  );
}
