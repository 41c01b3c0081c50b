import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn } from '@shared/battle-monopoly/table';
import type { ScreenProps } from '../state';

export const Purse = ({ update, decision }: ScreenProps) => (
  <p className="purse">
    <small>Cash</small> <span className="money">{dollars(playerIn(update.view, decision.seat).cash)}</span>
  </p>
);
