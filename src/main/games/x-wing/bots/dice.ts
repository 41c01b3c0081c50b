// Dice changes that have no routine answer. A die that a card improves for free comes first, then
// rerolls, then other free changes, then tokens.
import { totalOf } from '@shared/parts';
import type { XWingOption } from '@shared/x-wing/decision';
import { PORT, type Attack, type Pool, type Ship, type Table } from '@shared/x-wing/table';
import { card as cardNamed } from '../cards/registry';
import { attackOn, diceShowing } from '../rules/combat/dice';
import { otherFriendsWithin } from '../rules/measuring';
import { piece } from '../rules/pieces';
import { healthOf, reactsTo } from '../rules/stats';
import { zoneUnder } from '../scenarios/trench-run/zones';
import { hasFocusForPort } from './port';
import { wouldStayStressed } from './stress';
import { carriesTorpedo } from './waves';

const STEP = { mending: 50, wholeReroll: 40, reroll: 30, card: 20, token: 10 };
const WASTED = -1;
const EVADE_CHANCE = 0.375;

function rerollScore(attack: Attack, ship: Ship, { dice = [], card }: XWingOption): number {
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

const hitsIn = (attack: Attack) => diceShowing(attack, 'red', 'hit', 'crit').length;

/** Before the defence is rolled. */
const likelyEvades = (attack: Attack, { tokens }: Ship) =>
  totalOf(attack.parts.green) * EVADE_CHANCE + Math.min(1, tokens.evade);

/** The defender has a die rerolled for a stress token, which would cost a runner its actions in the trench. */
function forcedRerollScore(table: Table, ship: Ship, { dice: [die] = [] }: XWingOption): number {
  const attack = attackOn(table);
  const face = attack.dice.red[die ?? -1]?.face;
  const damage = hitsIn(attack) - likelyEvades(attack, ship);
  if ((face !== 'hit' && face !== 'crit') || damage <= 0) return WASTED;
  const isAboutToEnter = ship.pose !== null && zoneUnder(table.map, ship.pose) !== null && damage < healthOf(ship);
  if (carriesTorpedo(table, ship) && (wouldStayStressed(table, ship) || isAboutToEnter)) return WASTED;
  return face === 'crit' ? 2 : 1;
}

/** With a second attack to follow a miss, a focus is not spent on a roll that would probably miss anyway. */
export function savesForSecondAttack(table: Table, ship: Ship, changed: number): boolean {
  const attack = attackOn(table);
  if (attack.nth > 1 || attack.target === PORT || !reactsTo(ship, 'extraAttack')) return false;
  return hitsIn(attack) + changed <= likelyEvades(attack, piece(table, attack.target));
}

/** Why a runner lets its shields take damage that it could stop. Null if it should stop it. */
export function reasonToEndure(table: Table, ship: Ship, { id, dice = [] }: XWingOption): 'port' | 'stress' | null {
  const attack = attackOn(table);
  const evades = diceShowing(attack, 'green', 'evade').length;
  if (!carriesTorpedo(table, ship) || hitsIn(attack) - evades > ship.shields) return null;
  const needsFocus = hasFocusForPort(table, ship) && ship.tokens.focus === 1 && !ship.locks.includes(PORT);
  if (id === 'focus' && needsFocus && !ship.hadCombatTurn) return 'port';

  const plainHits = diceShowing(attack, 'red', 'hit').length;
  const cancelsFirstCrit = evades <= plainHits && evades + dice.length > plainHits && hitsIn(attack) > plainHits;
  const isPunished = reactsTo(piece(table, attack.attacker), 'resultsCompared');
  const isCostly = ship.tokens.stress === 0 && wouldStayStressed(table, ship);
  return cancelsFirstCrit && isPunished && isCostly ? 'stress' : null;
}

/** Garven loses nothing by spending his focus to no effect, once he has fired, if a friend can have it. */
const passesFocusOn = (table: Table, ship: Ship) =>
  reactsTo(ship, 'focusSpent') && otherFriendsWithin(table, ship, 2).length > 0;

/** Keeping the dice scores 0. */
export function diceScore(table: Table, ship: Ship, pool: Pool, option: XWingOption): number {
  const attack = attackOn(table);
  if (option.verb === 'reroll') {
    return ship.id === attack.attacker ? rerollScore(attack, ship, option) : forcedRerollScore(table, ship, option);
  }
  if (option.verb !== 'change') return 0;

  const changed = option.dice?.length ?? 0;
  const step = option.card ? STEP.card : STEP.token;
  if (pool === 'red') {
    if (changed === 0) return option.id === 'focus' && passesFocusOn(table, ship) ? 1 : WASTED;
    if (!option.card) return savesForSecondAttack(table, ship, changed) ? WASTED : step;
    // A card that takes an action changes every focus result, so it gains by waiting for the rerolls.
    return cardNamed(option.card).action ? step : STEP.mending;
  }
  if (reasonToEndure(table, ship, option)) return WASTED;

  const unstopped = hitsIn(attack) - diceShowing(attack, 'green', 'evade').length;
  const stopped = Math.min(changed, unstopped);
  // Where either token would do, the focus is kept: it can also attack.
  return stopped > 0 ? step + stopped + (option.id === 'evade' ? 0.5 : 0) : WASTED;
}
