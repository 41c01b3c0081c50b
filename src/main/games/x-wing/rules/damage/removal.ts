import type { RuleId } from '@shared/play';
import type { Loss } from '@shared/x-wing/events';
import type { Edge } from '@shared/x-wing/mission';
import { cardRule } from '@shared/x-wing/phrases';
import type { Dial, Ship, Table } from '@shared/x-wing/table';
import { OTHER_RULES } from '../../scenarios/terms';
import type { FrameOf } from '../frames';
import { giveBack } from '../lending';
import { piece, shipsInPlay } from '../pieces';
import { noTokens } from '../roster';
import { announce, type Play } from '../state';
import { cardThat, isDestroyed, skillOf } from '../stats';
import { discard } from './damage-deck';

export const LOSS_RULES: Record<Loss, RuleId> = { damage: 'XW-33', fled: 'XW-16', ...OTHER_RULES.losses };

/** Takes the ship out of its place, and out of contact with everything. */
export function liftFromTable(table: Table, ship: Ship): void {
  for (const id of ship.touching) {
    const other = piece(table, id);
    other.touching = other.touching.filter((touched) => touched !== ship.id);
  }
  Object.assign(ship, { pose: null, slot: null, touching: [] } satisfies Partial<Ship>);
}

/** Takes the ship out of the game, with its tokens and every lock on it. */
function withdraw(play: Play, ship: Ship, area: 'destroyed' | 'escaped'): void {
  const { table } = play;
  liftFromTable(table, ship);
  takeDial(play, ship);
  giveBack(ship);
  // `hadCombatTurn` stays set until the round ends, which is how `wasLostEarlier` knows that the loss is this round's.
  Object.assign(ship, { area, tokens: noTokens(), locks: [], primed: [], hadCombatTurn: true } satisfies Partial<Ship>);
  for (const other of table.ships) other.locks = other.locks.filter((target) => target !== ship.id);
}

/** XW-33. */
export function removeShip(play: Play, ship: Ship, cause: Loss): void {
  const { secrets } = play;
  withdraw(play, ship, 'destroyed');
  for (const card of [...(secrets.faceDown[ship.id] ?? []), ...ship.faceUp.map((dealt) => dealt.card)]) {
    discard(play, ship.side, card);
  }
  secrets.faceDown[ship.id] = [];
  Object.assign(ship, { shields: 0, faceDown: 0, faceUp: [] } satisfies Partial<Ship>);
  announce(play, { type: 'destroyed', ship: ship.id, cause, rule: LOSS_RULES[cause] });
}

/** SC-4: it keeps its damage, and is not lost. */
export function getAway(play: Play, ship: Ship, edge: Edge): void {
  withdraw(play, ship, 'escaped');
  announce(play, { type: 'escaped', ship: ship.id, edge, rule: 'SC-4' });
}

export function removeWreck(play: Play, { ship }: FrameOf<'removeWreck'>): void {
  removeShip(play, piece(play.table, ship), 'damage');
}

/** Takes a ship's dial off the table, and says what it showed. */
export function takeDial({ secrets }: Play, ship: Ship) {
  const { dials } = secrets;
  secrets.dials = {};
  for (const id in dials) if (id !== ship.id) secrets.dials[id] = dials[id] as Dial;
  return dials[ship.id];
}

/** XW-34: destroyed during the attack of a ship of its own skill, before its own turn. */
function earnsLastShot(table: Table, ship: Ship): boolean {
  if (!table.attack || ship.hadCombatTurn || table.attack.attacker === ship.id) return false;
  return skillOf(table, piece(table, table.attack.attacker)) === skillOf(table, ship);
}

/** Whether lethal damage would leave it on the table for now. */
export const outlastsDamage = (table: Table, ship: Ship): boolean =>
  cardThat(ship, 'lingers') !== undefined || (ship.lastShot && !ship.hadCombatTurn) || earnsLastShot(table, ship);

export const isDueForRemoval = (table: Table, ship: Ship): boolean => isDestroyed(ship) && !outlastsDamage(table, ship);

export function removeDestroyed(play: Play): void {
  for (const ship of shipsInPlay(play.table).filter(isDestroyed)) {
    const lingering = cardThat(ship, 'lingers');
    if (isDueForRemoval(play.table, ship)) removeShip(play, ship, 'damage');
    else if (lingering) {
      if (ship.primed.includes(lingering.id)) continue;
      ship.primed = [...ship.primed, lingering.id];
      announce(play, { type: 'abilityUsed', ship: ship.id, card: lingering.id, rule: cardRule(lingering.id) });
    } else if (!ship.lastShot) {
      ship.lastShot = true;
      announce(play, { type: 'doomed', ship: ship.id, rule: 'XW-34' });
    }
  }
}
