import { totalOf } from '@shared/parts';
import type { Side } from '@shared/play';
import { isRunAtPort } from '@shared/x-wing/mission';
import type { Ship, Table } from '@shared/x-wing/table';
import type { Phase, ShipView, View } from '@shared/x-wing/view';
import { pilot } from './cards/registry';
import type { Frame } from './rules/frames';
import { piece } from './rules/pieces';
import type { Play } from './rules/state';
import { agilityParts, chassisOf, damageOn, maxShieldsOf, primaryAttackParts, skillOf } from './rules/stats';
import { torpedoesOn } from './scenarios/trench-run/port';

function shipView(table: Table, ship: Ship): ShipView {
  // Adding fields to a spread is several times slower, and bots ask for a view at every decision.
  return Object.assign({}, ship, {
    chassis: pilot(ship.pilot).chassis,
    skill: skillOf(table, ship),
    attack: totalOf(primaryAttackParts(table, ship)),
    agility: totalOf(agilityParts(table, ship)),
    hull: chassisOf(ship).hull,
    damage: damageOn(ship),
    maxShields: maxShieldsOf(ship),
    torpedoes: isRunAtPort(table) ? torpedoesOn(ship) : 0,
  });
}

const factionOf = ({ seats }: Table, side: Side) => seats.find((seat) => seat.side === side)?.faction ?? side;

function isAboutToMove([top]: Frame[]): boolean {
  return top?.type === 'triggers'
    ? ['dialRevealed', 'colourChecked'].includes(top.moment.name)
    : top?.type === 'pickSlot';
}

/** XW-3: the public table, and of the secrets only this side's own dials. */
export function viewOf({ table, secrets, committed, stack, result }: Play, phase: Phase, side: Side | null): View {
  return {
    ...table,
    phase,
    ...(result && { ending: result.ending, winner: result.winner }),
    side,
    factions: { rebels: factionOf(table, 'rebels'), imperials: factionOf(table, 'imperials') },
    ships: table.ships.map((ship) => shipView(table, ship)),
    turrets: table.turrets.map((turret) => shipView(table, turret)),
    dials: Object.fromEntries(Object.entries(secrets.dials).filter(([id]) => piece(table, id).side === side)),
    committed,
    isAboutToMove: isAboutToMove(stack),
  };
}
