// The two halves of a trade that is being written, and what each party would gain.
import type { Gains } from '@shared/battle-monopoly/aids';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { Proposal } from '@shared/battle-monopoly/table';
import type { KeyboardEvent } from 'react';
import { isTextField } from '../../../ui/input';
import { ask, type MonopolyUpdate } from '../state';
import { TradeGains } from './TradeGains';
import { TradeSide } from './TradeSide';
import './TradeScreen.css';

interface Props {
  update: MonopolyUpdate;
  seat: CharacterId;
  type: 'trade' | 'counter';
  terms: Proposal;
  gains: Gains[] | undefined;
  onChange: (part: Partial<Proposal>) => void;
  /** For Enter in a cash box, if the terms are legal. */
  onEnter: (() => void) | undefined;
}

export function TradeSides({ update, seat, type, terms, gains, onChange, onEnter }: Props) {
  // Enter may come before the answer about the last digit typed, so ask again.
  const sendOnEnter = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !isTextField(event.target)) return;
    event.preventDefault();
    if (onEnter) void ask({ type, proposal: terms }).then((answer) => answer?.problem === null && onEnter());
  };
  return (
    <>
      <div className="trade-sides" onKeyDown={sendOnEnter}>
        <TradeSide update={update} id={seat} goods={terms.give} onChange={(give) => onChange({ give })} />
        <TradeSide
          key={terms.with}
          update={update}
          id={terms.with}
          goods={terms.take}
          onChange={(take) => onChange({ take })}
        />
      </div>
      <TradeGains parties={[seat, terms.with]} gains={gains} />
    </>
  );
}
