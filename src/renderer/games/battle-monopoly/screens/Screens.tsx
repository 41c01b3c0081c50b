import type { ComponentType } from 'react';
import { useApp } from '../../../client/store';
import { FinishScreen, maySetFinish } from '../clock/FinishScreen';
import { ownSeatsInPlay } from '../players/viewer';
import { useUi, type MonopolyUpdate, type Screen, type DecisionProps } from '../state';
import { CounterScreen } from '../trade/CounterScreen';
import { TradeScreen } from '../trade/TradeScreen';
import { AttackScreen } from './AttackScreen';
import { DebtScreen } from './DebtScreen';
import { BuildScreen, MortgageScreen } from './PropertyScreens';
import { RoundLimitScreen } from './RoundLimitScreen';
import { SheetScreen } from './SheetScreen';
import './screens.css';

const SCREENS: Record<Screen, ComponentType<DecisionProps>> = {
  build: BuildScreen,
  mortgage: MortgageScreen,
  trade: ({ update, decision }) =>
    decision.trade ? (
      <CounterScreen key={decision.id} update={update} decision={decision} offered={decision.trade} />
    ) : (
      <TradeScreen update={update} seat={decision.seat} />
    ),
  attack: AttackScreen,
  debt: DebtScreen,
  roundLimit: RoundLimitScreen,
};

/** Whichever screen is open over the table. */
export function Screens({ update }: { update: MonopolyUpdate }) {
  const screen = useUi((ui) => ui.screen);
  const sheet = useUi((ui) => ui.sheet);
  const drafter = useUi((ui) => ui.drafter);
  const isTiming = useUi((ui) => ui.isTiming);
  const isCovered = useApp((state) => state.dialog !== null);
  const [decision] = update.decisions;

  // A game resumed at a debt shows its recap first.
  if (isCovered) return null;
  if (isTiming && maySetFinish(update)) return <FinishScreen update={update} />;
  if (sheet) return <SheetScreen update={update} id={sheet} />;
  if (drafter && !update.result && ownSeatsInPlay(update).includes(drafter))
    return <TradeScreen key={drafter} update={update} seat={drafter} />;
  if (!screen || !decision) return null;
  const Open = SCREENS[screen];
  return <Open key={decision.seat} update={update} decision={decision} />;
}
