import { PROPOSE_LIMIT } from '@shared/battle-monopoly/decision';
import { limitInWords } from '@shared/battle-monopoly/phrases';
import { useId } from 'react';
import { Modal } from '../../../ui/Modal';
import { openScreen, takeAndClose, type DecisionProps } from '../state';

export function RoundLimitScreen({ update: { view }, decision }: DecisionProps) {
  const { roundLimit } = view.settings;
  const range = decision.forms.find(({ id }) => id === PROPOSE_LIMIT)?.rounds;
  const propose = (rounds: number | null) => takeAndClose(decision, PROPOSE_LIMIT, { rounds });
  const form = useId();
  const now = roundLimit === null ? 'with no limit' : `of ${roundLimit}`;
  return (
    <Modal
      title="The round limit"
      lead={`This is round ${view.round} ${now}. ${limitInWords(view.settings)}`}
      width={520}
      closeLabel="Cancel"
      onClose={() => openScreen(null)}
      footer={
        <>
          {roundLimit !== null && <button onClick={() => propose(null)}>Propose no limit</button>}
          <button className="primary" form={form}>
            Propose
          </button>
        </>
      }
    >
      <form id={form} action={(fields) => propose(Number(fields.get('rounds')))}>
        <label className="check">
          End after round
          <input type="number" name="rounds" required {...range} step={1} />
        </label>
      </form>
    </Modal>
  );
}
