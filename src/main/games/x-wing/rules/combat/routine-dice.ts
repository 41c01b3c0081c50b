// The dice choices that the table may make for a player, because they cannot hurt.
import { gather } from '@engine/memory';
import { totalOf } from '@shared/parts';
import { DECLINE } from '@shared/x-wing/decision';
import type { Attack, Face, Pool, Ship, Table } from '@shared/x-wing/table';
import { isSite } from '../../scenarios/terms';
import { rules } from '../for-cards';
import { otherFriendsWithin } from '../measuring';
import { findPiece, piece } from '../pieces';
import { reactsTo } from '../stats';
import { wouldTriggerCard } from '../triggers';
import { attackOn, diceShowing, uncancelled } from './dice';
import { sourcesIn, type Source } from './dice-window';
import { isFatal } from './still-possible';
import { weaponOf } from './targeting';

/** A token that changes no die can still be worth spending, if that triggers an ability. */
function isWorthWasting(table: Table, ship: Ship, { id }: Source): boolean {
  if (id === 'focus') return wouldTriggerCard(table, rules, { name: 'focusSpent', ship: ship.id });
  return (
    id === 'lock' &&
    reactsTo(ship, 'lockSpent') &&
    wouldTriggerCard(table, rules, { name: 'lockGained', ship: ship.id })
  );
}

/** RU-53: the most evades that the defender could end with, given the changes open to it if it has rolled. */
function mostEvades(attack: Attack, target: Ship, pool: Pool, sources: Source[]): number {
  if (pool === 'red') return totalOf(attack.parts.green) + Math.min(1, target.tokens.evade);
  const changed = gather(sources, ({ changes = [] }) => changes.map(({ die }) => die));
  return new Set([...diceShowing(attack, 'green', 'evade'), ...changed]).size;
}

/** RU-53: the worst that the weapon can do, if the attack dice already do it against the best defence. */
function certainResult(table: Table, pool: Pool, sources: Source[]): 'ionised' | 'destroyed' | null {
  const attack = attackOn(table);
  const [attacker, target] = [piece(table, attack.attacker), findPiece(table, attack.target)];
  if (!target) return null;
  const red = attack.dice.red.map(({ face }) => face);
  const left = uncancelled(red, Array<Face>(mostEvades(attack, target, pool, sources)).fill('evade'));
  if (!weaponOf(attacker, attack.weapon).ion) return isFatal(table, target, left) ? 'destroyed' : null;
  const mayAddStress = pool === 'red' && reactsTo(attacker, 'resultsCompared');
  return left.hits + left.crits > 0 && !mayAddStress ? 'ionised' : null;
}

/** RU-53: a defender is not asked to force a reroll if every attack die misses and the attacker cannot improve them. */
export function routineForEnemyDice(table: Table, ship: Ship): string | null {
  const attack = attackOn(table);
  const mends = sourcesIn(table, { type: 'modifyDice', pool: 'red', by: 'attacker' });
  const mayHit =
    diceShowing(attack, 'red', 'hit', 'crit').length > 0 ||
    mends.some(({ reroll, changes }) => reroll ?? changes?.length);
  // Turning a miss into a weak hit can prevent a second attack, and some pilots gain from the stress.
  const hasOtherUse = reactsTo(piece(table, attack.attacker), 'extraAttack') || reactsTo(ship, 'stressGained');
  return mayHit || hasOtherUse ? null : DECLINE;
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
export function routineForOwnDice(table: Table, ship: Ship, pool: Pool, sources: Source[]): string | null {
  const attack = attackOn(table);
  const successes = diceShowing(attack, 'red', 'hit', 'crit').length;
  const certain = certainResult(table, pool, sources);
  const isSettled =
    pool === 'red'
      ? certain !== null
      : certain === 'ionised' || diceShowing(attack, 'green', 'evade').length >= successes;
  // With no crit, hits do nothing to a site.
  const needsCrit = isSite(attack.target) && diceShowing(attack, 'red', 'crit').length === 0;
  const misses = diceShowing(attack, pool, 'blank', 'focus', ...(needsCrit ? ['hit' as const] : []));
  const canImprove = ({ reroll, changes }: Source) =>
    !isSettled && (reroll ? reroll.among.some((die) => misses.includes(die)) : Boolean(changes?.length));
  const useful = sources.filter(canImprove);

  if (useful.length === 0) return sources.some((source) => isWorthWasting(table, ship, source)) ? null : DECLINE;
  // A ship that is lost either way has nothing to save its tokens for.
  if (certain === 'destroyed') return useful[0]?.id ?? null;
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
