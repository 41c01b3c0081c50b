// A squad member's figures, by the same rules that give them in play.
import { sumOf } from '@shared/parts';
import type { Profile } from '@shared/trench-run/builder';
import { defaultSetup } from '@shared/trench-run/setup';
import type { Member } from '@shared/trench-run/squad';
import type { Table } from '@shared/trench-run/table';
import { ACTION_NAMES } from '../rules/actions/actions';
import { easiestDifficulty, maneuverLabel } from '../rules/dials';
import { freshShip, openingPlay } from '../rules/opening/roster';
import { actionBarOf, agilityParts, chassisOf, primaryAttackParts, skillOf } from '../rules/stats';

/** Cards' hooks read a table, so they are given one on which nothing has happened. */
let quietTable: Table | undefined;

export function profileOf(member: Member): Profile {
  const table = (quietTable ??= openingPlay(defaultSetup(), 0).table);
  const ship = freshShip({ ...member, id: '', name: '', number: 0, seat: '', side: chassisOf(member).side });
  const { hull, dial } = chassisOf(ship);
  return {
    stats: {
      skill: skillOf(table, ship),
      attack: sumOf(primaryAttackParts(table, ship)),
      agility: sumOf(agilityParts(table, ship)),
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
