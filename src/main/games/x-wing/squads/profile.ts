// A squad member's figures, by the same rules that give them in play.
import { sumOf } from '@shared/parts';
import type { Profile } from '@shared/x-wing/builder';
import type { Member } from '@shared/x-wing/squad';
import { ACTION_NAMES } from '../rules/actions/actions';
import { easiestDifficulty } from '../rules/dials';
import { maneuverLabel } from '../rules/maneuvers';
import { freshShip } from '../rules/roster';
import { actionBarOf, agilityParts, chassisOf, primaryAttackParts, skillOf } from '../rules/stats';
import { EMPTY_TABLE } from '../scenarios/trench-run/setup/opening';

export function profileOf(member: Member): Profile {
  const ship = freshShip({ ...member, id: '', name: '', number: 0, seat: '', side: chassisOf(member).side });
  const { hull, dial } = chassisOf(ship);
  return {
    stats: {
      skill: skillOf(EMPTY_TABLE, ship),
      attack: sumOf(primaryAttackParts(EMPTY_TABLE, ship)),
      agility: sumOf(agilityParts(EMPTY_TABLE, ship)),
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
