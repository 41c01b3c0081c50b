// What goes with an offer that awaits its answer.
import { COUNTER_TRADE, type MonopolyDecision } from '@shared/battle-monopoly/decision';
import { levelOf } from '@shared/play';
import { MuteSwitch } from '../panels/MenuExtras';
import { openScreen, useAnswer, type DecisionProps } from '../state';
import { TradeGains } from './TradeGains';

export const counterButtonOf = ({ update, decision }: DecisionProps) =>
  !update.lesson && decision.forms.some(({ id }) => id === COUNTER_TRADE)
    ? { label: 'Counter', act: () => openScreen('trade') }
    : undefined;

export function OfferNotes({ update: { holders, step }, decision: { trade, seat, offer } }: DecisionProps) {
  const forecast = useAnswer(trade ? { type: 'trade' } : null, step);
  if (!trade) return null;
  const canMute = levelOf(holders[trade.from]) && !offer?.isReply;
  return (
    <>
      <TradeGains parties={[trade.from, trade.with]} gains={forecast?.gains} />
      <small>{forecast?.consequences.join(' ')}</small>
      {canMute && <MuteSwitch holders={holders} seat={seat} label="Mute the computer's offers" />}
    </>
  );
}

/** The stage beside it has the terms. */
export function OfferOnTv({ step, question: { trade, bargaining } }: { step: number; question: MonopolyDecision }) {
  const forecast = useAnswer({ type: 'trade' }, step);
  return (
    <>
      {bargaining?.objection && <p>{bargaining.objection}</p>}
      {trade && <TradeGains parties={[trade.from, trade.with]} gains={forecast?.gains} />}
    </>
  );
}
