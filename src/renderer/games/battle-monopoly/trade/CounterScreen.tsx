// An offer turned round, to be changed and sent back. It leaves the player's own draft alone.
import { nameOf } from '@shared/battle-monopoly/characters';
import { COUNTER_TRADE } from '@shared/battle-monopoly/decision';
import type { Proposal, Trade } from '@shared/battle-monopoly/table';
import { useState } from 'react';
import { Modal } from '../../../ui/Modal';
import { Verdict } from '../../../ui/rule-links';
import { openScreen, takeAndClose, useAnswer, type DecisionProps } from '../state';
import { isSame } from './terms';
import { TradeSides } from './TradeSides';

export function CounterScreen({ update, decision, offered }: DecisionProps & { offered: Trade }) {
  const turned: Proposal = { with: offered.from, give: offered.take, take: offered.give };
  const [terms, setTerms] = useState(turned);
  const forecast = useAnswer({ type: 'counter', proposal: terms }, update.step);
  const [name, isChanged] = [nameOf(offered.from), !isSame(terms, turned)];
  const send = () => takeAndClose(decision, COUNTER_TRADE, terms);
  return (
    <Modal
      title="Counter-offer"
      lead={`Change ${name}'s terms and send them back. ${name}'s own offer then lapses.`}
      width={820}
      closeLabel="Back"
      onClose={() => openScreen(null)}
      footer={
        <Verdict refusal={forecast?.problem}>
          {isChanged ? forecast?.consequences.join(' ') : `These are ${name}'s terms. Change the cash or the ticks.`}
        </Verdict>
      }
      main={{
        label: `Offer to ${name}`,
        option: COUNTER_TRADE,
        disabled: !isChanged || forecast?.problem !== null,
        act: send,
      }}
    >
      <TradeSides
        update={update}
        seat={decision.seat}
        type="counter"
        terms={terms}
        gains={forecast?.gains}
        onChange={(part) => setTerms({ ...terms, ...part })}
        onEnter={isChanged ? send : undefined}
      />
    </Modal>
  );
}
