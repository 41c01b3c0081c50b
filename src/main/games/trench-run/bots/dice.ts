// Dice changes that have no routine answer. Rerolls come first, then free changes, then tokens.
import type { TrenchOption } from '@shared/trench-run/decision';
import type { Attack, Pool, Ship, Table } from '@shared/trench-run/table';
import { attackOn } from '../rules/attack';
import { diceShowing } from '../rules/dice-pools';
import { otherFriendsWithin } from '../rules/measuring';
import { cardsOf } from '../rules/stats';

const STEP = { wholeReroll: 40, reroll: 30, card: 20, token: 10 };
const WASTED = -1;

function rerollScore(attack: Attack, ship: Ship, { dice = [], card }: TrenchOption): number {
  const usesFocus = ship.tokens.focus > 0 || ship.primed.includes('marksmanship');
  const misses = usesFocus ? diceShowing(attack, 'red', 'blank') : diceShowing(attack, 'red', 'blank', 'focus');
  const bad = dice.filter((die) => misses.includes(die)).length;
  const good = dice.length - bad;
  const hitChance = usesFocus ? 0.75 : 0.5;
  const gain = bad * hitChance - good * (1 - hitChance);
  if (gain <= 0) return WASTED;
  // A lock picks its dice, so it beats a card that rerolls hits too.
  return (card && good === 0 ? STEP.wholeReroll : STEP.reroll) + gain;
}

/** Garven loses nothing by spending his focus to no effect, once he has fired, if a friend can have it. */
const passesFocusOn = (table: Table, ship: Ship) =>
  cardsOf(ship).some((held) => held.on?.focusSpent) && otherFriendsWithin(table, ship, 2).length > 0;

/** Keeping the dice scores 0. */
export function diceScore(table: Table, ship: Ship, pool: Pool, option: TrenchOption): number {
  const attack = attackOn(table);
  if (option.verb === 'reroll') return rerollScore(attack, ship, option);
  if (option.verb !== 'change') return 0;

  const changed = option.dice?.length ?? 0;
  const step = option.card ? STEP.card : STEP.token;
  if (pool === 'red') return changed > 0 ? step : option.id === 'focus' && passesFocusOn(table, ship) ? 1 : WASTED;

  const unstopped = diceShowing(attack, 'red', 'hit', 'crit').length - diceShowing(attack, 'green', 'evade').length;
  const stopped = Math.min(changed, unstopped);
  // Where either token would do, the focus is kept: it can also attack.
  return stopped > 0 ? step + stopped + (option.id === 'evade' ? 0.5 : 0) : WASTED;
}
