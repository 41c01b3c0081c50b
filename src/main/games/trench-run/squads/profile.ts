// A squad member's figures, by the same rules that give them in play.
import type { Part } from '@shared/parts';
import type { Profile } from '@shared/trench-run/builder';
import { defaultSetup } from '@shared/trench-run/setup';
import type { Member } from '@shared/trench-run/squad';
import type { Table } from '@shared/trench-run/table';
import type { BarAction } from '../cards/card';
import { easiestDifficulty, maneuverLabel } from '../rules/dials';
import { freshShip, openingPlay } from '../rules/roster';
import { actionBarOf, agilityParts, chassisOf, primaryAttackParts, skillOf } from '../rules/stats';

const ACTION_NAMES: Record<BarAction, string> = {
  focus: 'Focus',
  lock: 'Target lock',
  'barrel-roll': 'Barrel roll',
  evade: 'Evade',
  boost: 'Boost',
};

const sum = (parts: Part[]) => parts.reduce((total, { amount }) => total + amount, 0);

/** Cards' hooks read a table, so they are given one on which nothing has happened. */
let quietTable: Table | undefined;

export function profileOf(member: Member): Profile {
  const table = (quietTable ??= openingPlay(defaultSetup(), 0).table);
  const ship = freshShip({ ...member, id: '', name: '', number: 0, seat: '', side: chassisOf(member).side });
  const { hull, dial } = chassisOf(ship);
  return {
    stats: {
      skill: skillOf(table, ship),
      attack: sum(primaryAttackParts(table, ship)),
      agility: sum(agilityParts(table, ship)),
      hull,
      shields: ship.shields,
    },
    actions: actionBarOf(ship).map((action) => ACTION_NAMES[action]),
    dial: dial.map(({ difficulty: _printed, ...maneuver }) => ({
      maneuver,
      difficulty: easiestDifficulty(ship, maneuver),
      label: maneuverLabel(maneuver),
    })),
  };
}
