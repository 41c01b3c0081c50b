import { isProperty } from '@shared/battle-monopoly/board';
import type { MonopolyDecision, MonopolyOption } from '@shared/battle-monopoly/decision';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { isDestination } from '../options';
import { Token, Vista } from './Token';

/** The property or the character that an option is about. One with no detail of its own says what cash it leaves. */
export function pictureOf(view: View, { seat }: MonopolyDecision, option: MonopolyOption) {
  const { space, target, detail, cash = 0 } = option;
  const left = playerIn(view, seat).cash + cash;
  const showsCash = !detail && cash !== 0 && left >= 0;
  if (isDestination(option) || option.verb === 'bid' || !(detail || showsCash)) return null;
  return (
    <>
      {space !== undefined && isProperty(space) ? <Vista space={space} /> : target && <Token id={target} />}
      {showsCash && <small>Leaves you with {dollars(left)}</small>}
    </>
  );
}
