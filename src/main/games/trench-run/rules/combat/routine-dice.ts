// The dice choices that the table may make for a player, because they cannot hurt.
import { DECLINE } from '@shared/trench-run/decision';
import { PORT, type Attack, type Pool, type Ship, type Table } from '@shared/trench-run/table';
import { otherFriendsWithin } from '../measuring';
import { findPiece, piece } from '../pieces';
import { reactsTo } from '../stats';
import { attackOn } from './attack';
import { diceShowing } from './dice-pools';
import type { Source } from './dice-window';

/** A token that changes no die can still be worth spending, for what that sets off. */
function paysToWaste(ship: Ship, { id }: Source): boolean {
  if (id === 'focus') return reactsTo(ship, 'focusSpent');
  return id === 'lock' && reactsTo(ship, 'lockSpent') && reactsTo(ship, 'lockGained');
}

/** A crit can be worth less than a hit, against a card that discards it or draws it off. */
function mayShrugOffCrits(table: Table, attack: Attack): boolean {
  const target = findPiece(table, attack.target);
  if (!target) return false;
  return (
    reactsTo(target, 'cardDealt') ||
    otherFriendsWithin(table, target, 1).some((friend) => reactsTo(friend, 'attackHit'))
  );
}

/** For a ship's own dice: a free improvement, or stopping when nothing more would help. Null if it is a real choice. */
export function routineChoice(table: Table, ship: Ship, pool: Pool, sources: Source[]): string | null {
  const attack = attackOn(table);
  const successes = diceShowing(attack, 'red', 'hit', 'crit').length;
  const isSettled = pool === 'green' && diceShowing(attack, 'green', 'evade').length >= successes;
  // TR-40: with no crit, hits do nothing at the port.
  const needsCrit = attack.target === PORT && diceShowing(attack, 'red', 'crit').length === 0;
  const misses = diceShowing(attack, pool, 'blank', 'focus', ...(needsCrit ? ['hit' as const] : []));
  const canImprove = ({ reroll, changes }: Source) =>
    !isSettled && (reroll ? reroll.among.some((die) => misses.includes(die)) : Boolean(changes?.length));
  const useful = sources.filter(canImprove);

  if (useful.length === 0) return sources.some((source) => paysToWaste(ship, source)) ? null : DECLINE;
  // A reroll could give a free change more to work on, so the order is then the player's to choose.
  if (useful.some((source) => source.reroll)) return null;
  const attacker = piece(table, attack.attacker);
  // A miss may bring a better attack, and cancelling a crit may have a price.
  if (attack.nth === 1 && reactsTo(attacker, 'extraAttack')) return null;
  if (pool === 'green' && reactsTo(attacker, 'resultsCompared')) return null;

  const harmless = useful.filter((source) => source.harmless);
  const makesCrit = (source?: Source) => source?.changes?.some(({ face }) => face === 'crit') ?? false;
  // A focus result that could become a crit must not become a mere hit first.
  const free = harmless.find(makesCrit) ?? harmless[0];
  const spoilsHit = free?.changes?.some(({ die }) => attack.dice[pool][die]?.face === 'hit') ?? false;
  const forgoesHit = makesCrit(free) && (spoilsHit || useful.some(({ id }) => id === 'focus'));
  return forgoesHit && mayShrugOffCrits(table, attack) ? null : (free?.id ?? null);
}
