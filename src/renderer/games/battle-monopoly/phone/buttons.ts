import type { Answers } from '@shared/battle-monopoly/aids';
import { DECLINE, type MonopolyDecision, type MonopolyOption } from '@shared/battle-monopoly/decision';
import { listedOptions } from '../options';

/** The papers above say all that there is to say of these, which are answered yes or no. */
const PLAIN: readonly string[] = ['buy', 'trade', 'roundLimit'];

/**
 * The options that get a button each, the main one first. Null means a list to pick from and one button that confirms,
 * which suits any kind of decision.
 */
export function buttonsOf(decision: MonopolyDecision, odds: Answers['odds'] | null): MonopolyOption[] | null {
  const listed = listedOptions(decision);
  const isBare = listed.length === 1 && listed.every(({ id, detail }) => !detail && !odds?.[id]);
  if (!isBare && !(PLAIN.includes(decision.kind) && listed.length <= 2)) return null;
  return listed.toSorted((one, other) => Number(one.id === DECLINE) - Number(other.id === DECLINE));
}
