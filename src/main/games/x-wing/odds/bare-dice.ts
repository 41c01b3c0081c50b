// Odds for dice and tokens alone, between ships with no abilities.
import { PRIMARY, type CardId, type Ship, type Table } from '@shared/x-wing/table';
import { attackOn } from '../rules/combat/dice';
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
  const shot = { attacker: attacker.id, target: target.id, weapon: PRIMARY, range: 2 };
  const play = declared(tableOf(attacker, target), shot);
  attackOn(play.table).parts = {
    red: [{ label: 'attack', amount: attack }],
    green: [{ label: 'defence', amount: defense }],
  };
  return prospectOfAttack(play).damage.slice(0, attack + 1);
}

export function barePortChance(tokens: number, focus = false): number {
  const ship = standIn('rebels', 'redsquadronpilot', ['protontorpedoes'], focus);
  return portChance(tableOf(ship), ship, tokens);
}
