// Nobody sits out: a person with nothing to fly borrows from their side.
import type { Update } from '@shared/protocol/table';
import { listed } from '@shared/words';
import { peopleAt } from '@shared/play';
import { showDialog, tell } from '../../../client/playback';
import { Modal } from '../../../ui/Modal';

const offersIn = ({ handovers = [] }: Update) => handovers.filter(({ handover }) => handover === 'offer');

/** The people who are offered something, and have borrowed nothing yet. */
function peopleSittingOut(update: Update): string[] {
  const borrowers = (update.handovers ?? []).flatMap(({ handover, seats }) =>
    handover === 'return' ? seats.slice(0, 1) : [],
  );
  const seats = offersIn(update).flatMap((offer) => offer.seats);
  return peopleAt(
    seats.filter((seat) => !borrowers.includes(seat)),
    update.holders,
  );
}

export function HandoverPrompt({ update }: { update: Update }) {
  const people = peopleSittingOut(update);
  if (people.length === 0) return null;
  const isAlone = peopleAt(update.seats, update.holders).length === 1;
  return (
    <div className="panel floating sitting-out" role="status">
      <p>
        {isAlone ? (
          'You have'
        ) : (
          <>
            <bdi>{listed(people)}</bdi> {people.length > 1 ? 'have' : 'has'}
          </>
        )}{' '}
        nothing to fly for now.
      </p>
      <button onClick={() => showDialog('handovers')}>Join the fight</button>
    </div>
  );
}

export function Handovers({ update, onClose }: { update: Update; onClose: () => void }) {
  const { handovers = [], holders } = update;
  const isShared = peopleAt(update.seats, holders).length > 1;
  return (
    <Modal title="Nobody sits out" width={560} closeLabel="Close" onClose={onClose}>
      <p className="muted">
        Borrow from your side until your own ships come. Either of you can end the loan from the menu.
      </p>
      <div className="listing scroll handovers">
        {handovers.map(({ id, label, detail, seats, handover }) => (
          <button
            key={id}
            onClick={() => {
              tell('intervene', { id });
              onClose();
            }}
          >
            <strong>
              {isShared && handover === 'offer' && (
                <>
                  <bdi>{peopleAt(seats, holders)}</bdi>:{' '}
                </>
              )}
              <bdi>{label}</bdi>
            </strong>
            <small>{detail}</small>
          </button>
        ))}
      </div>
    </Modal>
  );
}
