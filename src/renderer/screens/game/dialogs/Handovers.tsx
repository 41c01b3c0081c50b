// Nobody sits out: a person with nothing to fly borrows from their side.
import type { Update } from '@shared/protocol/table';
import { listed } from '@shared/words';
import { peopleAt } from '@shared/play';
import { showDialog, tell } from '../../../client/playback';
import { peopleSittingOut } from '../../../client/sitting-out';
import { Modal } from '../../../ui/Modal';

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
  const isIdle = peopleSittingOut(update).length > 0;
  return (
    <Modal title="Nobody sits out" width={640} closeLabel={isIdle ? 'Just watch' : 'Close'} onClose={onClose}>
      <p className="muted">
        {isIdle && 'You have nothing to fly for now, so borrow from your side. '}A loan ends when the borrower’s own
        ships come. {isIdle ? 'Borrow more, or end it sooner, from the menu.' : 'Either player can end it sooner.'}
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
