// Setting, moving or clearing the finishing time, and answering a guest who would like to.
import { winnerAtLimit } from '@shared/battle-monopoly/phrases';
import type { CommandParams } from '@shared/protocol/table';
import { peopleAt } from '@shared/play';
import { listed } from '@shared/words';
import { useId } from 'react';
import { useClock } from '../../../client/clock';
import { tell } from '../../../client/playback';
import { platform } from '../../../platform';
import { keepFocus } from '../../../ui/input';
import { Modal } from '../../../ui/Modal';
import { ownSeatsInPlay } from '../players/viewer';
import { useUi, type MonopolyUpdate } from '../state';
import './clock.css';

export const maySetFinish = (update: MonopolyUpdate): boolean =>
  update.save !== null && !update.replay && !update.result && (platform.isHost || ownSeatsInPlay(update).length > 0);

export function FinishScreen({ update: { view } }: { update: MonopolyUpdate }) {
  const finish = useClock((clock) => clock.finish);
  const form = useId();
  const close = () => useUi.setState({ isTiming: false });
  function ask(when: CommandParams<'setFinish'>['when']): void {
    close();
    tell('setFinish', { when });
  }
  const whose = platform.isHost ? '' : " It goes by the host's clock, and the others must agree.";
  return (
    <Modal
      title="The finishing time"
      lead={`At that time you finish the round, and then ${winnerAtLimit(view.settings)} wins.${whose}`}
      width={520}
      onClose={close}
      footer={finish && <button onClick={() => ask(null)}>No finishing time</button>}
      main={{ label: platform.isHost ? 'Set the time' : 'Propose', form }}
    >
      <form id={form} className="finish-form" action={(fields) => ask(String(fields.get('at')))}>
        <label className="check">
          We stop at
          <input type="time" name="at" required defaultValue={finish?.at} />
        </label>
        <div>
          {(finish ? [10, 15, 30] : [30, 60, 90]).map((minutes) => (
            <button key={minutes} type="button" onClick={() => ask(minutes)}>
              {finish ? `${minutes} min more` : `In ${minutes} min`}
            </button>
          ))}
        </div>
      </form>
    </Modal>
  );
}

/** It holds nobody up, and takes no key, since a decision may be open beside it. */
export function FinishProposal({ update }: { update: MonopolyUpdate }) {
  const proposal = useClock((clock) => clock.proposal);
  if (!proposal || !maySetFinish(update)) return null;
  const { id, at, by, awaited } = proposal;
  const isAsked = platform.isHost || awaited.some((seat) => update.seats.includes(seat));
  const answer = (agrees: boolean) => () => tell('answerFinish', { proposal: id, agrees });
  return (
    <section className="panel floating finish-proposal" role="status" onMouseDown={keepFocus}>
      <p>
        <bdi>{by}</bdi> would like {at ? `to stop at ${at}` : 'no finishing time'}.
        {!isAsked && (
          <small>
            {' '}
            Waiting for <bdi>{listed(peopleAt(awaited, update.holders))}</bdi>.
          </small>
        )}
      </p>
      {isAsked && <button onClick={answer(true)}>Agree</button>}
      <button onClick={answer(false)}>{isAsked ? 'Refuse' : 'Withdraw'}</button>
    </section>
  );
}
