import { spaceAt } from '@shared/battle-monopoly/board';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { isDestination } from '../options';
import { Token, Vista } from './Token';

/** The property or the character that an option is about. It goes beside the detail, so it needs one. */
export function pictureOf(option: MonopolyOption) {
  const { space, target, detail } = option;
  if (!detail || isDestination(option)) return null;
  if (space !== undefined && spaceAt(space).price > 0) return <Vista space={space} />;
  return target && <Token id={target} />;
}
