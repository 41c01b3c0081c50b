// What goes with an offer that awaits its answer.
import { nameOf } from '@shared/battle-monopoly/characters';
import { COUNTER_TRADE, type MonopolyDecision } from '@shared/battle-monopoly/decision';
import { levelOf } from '@shared/play';
import { useIsPhone } from '../../../client/viewport';
import { firstClickOnly } from '../../../ui/input';
import { MuteSwitch } from '../panels/MenuExtras';
import { openScreen, take, useAnswer, useUi, type DecisionProps } from '../state';
import { TradeGains } from './TradeGains';

export const counterButtonOf = ({ update, decision }: DecisionProps) =>
  !update.lesson && decision.forms.some(({ id }) => id === COUNTER_TRADE)
    ? { label: 'Counter', act: () => openScreen('trade') }
    : undefined;

export function OfferNotes({ update: { holders, step }, decision }: DecisionProps) {
  const { trade, seat, offer, bargaining } = decision;
  const forecast = useAnswer(trade ? { type: 'trade' } : null, step);
  const [isPhone, isZoomed] = [useIsPhone(), useUi(({ middle }) => middle === null)];
  if (!trade) return null;
  const canMute = levelOf(holders[trade.from]) && !offer?.isReply;
  return (
    <>
      {/* A phone has a button for it already. */}
      {bargaining?.objection && !isPhone && (
        <button className="take-price" onClick={firstClickOnly(() => take(decision, 'accept'))}>
          Take {nameOf(trade.from)}'s price
        </button>
      )}
      {/* Otherwise they are on the stage. */}
      {(isPhone || isZoomed) && <TradeGains parties={[trade.from, trade.with]} gains={forecast?.gains} />}
      <small>{forecast?.consequences.join(' ')}</small>
      {canMute && <MuteSwitch holders={holders} seat={seat} label="Mute the computer's offers" />}
    </>
  );
}

/** The stage beside it has the terms and the gains. */
export function OfferOnTv({ step, question: { bargaining } }: { step: number; question: MonopolyDecision }) {
  const forecast = useAnswer({ type: 'trade' }, step);
  return <p>{bargaining?.objection ?? forecast?.consequences.join(' ')}</p>;
}
