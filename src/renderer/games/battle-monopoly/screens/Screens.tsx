import type { ComponentType } from 'react';
import { useApp } from '../../../client/store';
import { useUi, type MonopolyUpdate, type Screen, type DecisionProps } from '../state';
import { AttackScreen } from './AttackScreen';
import { DebtScreen } from './DebtScreen';
import { BuildScreen, MortgageScreen } from './PropertyScreens';
import { RoundLimitScreen } from './RoundLimitScreen';
import { SheetScreen } from './SheetScreen';
import { TradeScreen } from './TradeScreen';
import './screens.css';

const SCREENS: Record<Screen, ComponentType<DecisionProps>> = {
  build: BuildScreen,
  mortgage: MortgageScreen,
  trade: TradeScreen,
  attack: AttackScreen,
  debt: DebtScreen,
  roundLimit: RoundLimitScreen,
};

/** Whichever screen is open over the table. */
export function Screens({ update }: { update: MonopolyUpdate }) {
  const screen = useUi((ui) => ui.screen);
  const sheet = useUi((ui) => ui.sheet);
  const isCovered = useApp((state) => state.dialog !== null);
  const [decision] = update.decisions;

  // A game resumed at a debt shows its recap first.
  if (isCovered) return null;
  if (sheet) return <SheetScreen update={update} id={sheet} />;
  if (!screen || !decision) return null;
  const Open = SCREENS[screen];
  return <Open key={decision.seat} update={update} decision={decision} />;
}
