// Odds between ships that stand on no table.
import { totalOf } from '@shared/parts';
import { PRIMARY, type CardId, type Pool, type Ship, type Table } from '@shared/x-wing/table';
import { attackOn } from '../rules/combat/dice';
import { diceFor } from '../rules/combat/dice-pools';
import { freshShip, noTokens } from '../rules/roster';
import { EMPTY_TABLE } from '../scenarios/trench-run/setup/opening';
import { prospectOfAttack } from './attack';
import { declared } from './sandbox';
import { portChance } from './shot';

export interface BareAttack {
  attack: number;
  defense: number;
  focus?: boolean;
  lock?: boolean;
  defenderFocus?: boolean;
  evade?: boolean;
}

function standIn(side: Ship['side'], pilot: CardId, upgrades: CardId[], focus = false, evade = false): Ship {
  return {
    ...freshShip({ id: side, name: side, number: 0, seat: side, side, pilot, upgrades }),
    area: 'trench',
    slot: { zone: 1, lane: 'middle' },
    tokens: { ...noTokens(), focus: Number(focus), evade: Number(evade) },
  };
}

const tableOf = (...ships: Ship[]): Table => ({ ...EMPTY_TABLE, ships });

/** The chance of each number of uncancelled results, from none to one for each attack die. */
export function bareDamage({ attack, defense, focus, lock, defenderFocus, evade }: BareAttack): number[] {
  // A shield for each die, so that a crit is 1 damage like any hit.
  const target = { ...standIn('imperials', 'academypilot', [], defenderFocus, evade), shields: attack };
  const attacker = { ...standIn('rebels', 'redsquadronpilot', [], focus), locks: lock ? [target.id] : [] };
  const chances = damageBetween(attacker, target, PRIMARY, { red: attack, green: defense });
  return Array.from({ length: attack + 1 }, (_, damage) => chances[damage] ?? 0);
}

export function barePortChance(tokens: number, focus = false): number {
  const ship = standIn('rebels', 'redsquadronpilot', ['protontorpedoes'], focus);
  return portChance(tableOf(ship), ship, tokens);
}

/** More than any one attack can take away, so that a crit is 1 damage like any hit. */
const AMPLE_SHIELDS = 10;

/** A ship apart from any table, with these cards and tokens. Its `id` is its part in an attack. */
export const standInFor = (
  { pilot, upgrades, tokens, locks, primed, faceUp }: Ship,
  id: 'attacker' | 'target',
): Ship => ({
  ...standIn(id === 'target' ? 'imperials' : 'rebels', pilot, upgrades),
  id,
  tokens,
  locks,
  primed,
  faceUp,
  shields: AMPLE_SHIELDS,
});

/** The dice of a shot between stand-ins. */
export function diceBetween(attacker: Ship, target: Ship, weapon: CardId, range: number): Record<Pool, number> {
  const { red, green } = diceFor(tableOf(attacker, target), {
    attacker: attacker.id,
    target: target.id,
    weapon,
    range,
  });
  return { red: totalOf(red), green: totalOf(green) };
}

/** The chance of each amount of damage from such a shot, if it rolls these dice. */
export function damageBetween(attacker: Ship, target: Ship, weapon: CardId, dice: Record<Pool, number>): number[] {
  const shot = { attacker: attacker.id, target: target.id, weapon, range: 2 };
  const play = declared(tableOf(attacker, target), shot);
  attackOn(play.table).parts = {
    red: [{ label: 'attack', amount: dice.red }],
    green: [{ label: 'defence', amount: dice.green }],
  };
  const { damage } = prospectOfAttack(play);
  return damage.slice(0, damage.findLastIndex((chance) => chance > 0) + 1);
}
