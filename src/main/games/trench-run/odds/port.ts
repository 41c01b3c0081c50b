import { PORT, type Ship, type Table } from '@shared/trench-run/table';
import { FIXED_RANGE } from '../rules/combat/targeting';
import { firesByFocus, secondaryWeaponsOf } from '../rules/stats';
import { prospectOfAttack } from './attack';
import { lethalChance } from './prospect';
import { declared } from './sandbox';

/** The chance of winning if this ship, as it is and unaided, fired at the port with this many Stay on Target tokens. */
export function portChance(table: Table, ship: Ship, tokens: number): number {
  const torpedo = secondaryWeaponsOf(ship).find(({ weapon }) => weapon.attacksPort);
  if (!torpedo) return 0;
  const alone = { ...table, ships: [ship], turrets: [] };
  const shot = { attacker: ship.id, target: PORT, weapon: torpedo.id, range: FIXED_RANGE };
  const chanceBy = (byFocus?: true) =>
    lethalChance(prospectOfAttack(declared(alone, shot, { extraDice: tokens, byFocus })));
  if (ship.tokens.focus === 0 || !firesByFocus(ship)) return chanceBy();
  return ship.locks.includes(PORT) ? Math.max(chanceBy(), chanceBy(true)) : chanceBy(true);
}
