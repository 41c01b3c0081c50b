import type { TrenchOption } from '@shared/trench-run/decision';
import { totalOf } from '@shared/parts';
import { PORT, PRIMARY, type Ship, type Table } from '@shared/trench-run/table';
import { piece } from '../rules/pieces';
import { chassisOf, damageOn, torpedoesOn } from '../rules/stats';
import { weaponOf } from '../rules/targeting';
import { carriesTorpedo, runChance } from './waves';

const THE_PORT = 1000;
const HIT_CHANCE = { plain: 0.5, helped: 0.75 };
const EVADE_CHANCE = { plain: 0.375, helped: 0.625 };

/** One damage card throws a ship out of the trench, so those on a run or on a runner's tail matter most. */
function importanceOf(table: Table, target: Ship): number {
  if (target.side === 'imperials') return target.slot ? 2 : 1;
  if (!target.slot) return carriesTorpedo(target) ? 1 : 0.4;
  return 1 + runChance(table, target, target.slot.zone) * (target.slot.lane === 'middle' ? 3 : 2);
}

/** Holding fire scores 0. */
export function attackScore(table: Table, ship: Ship, { shot, target: id, weapon = PRIMARY }: TrenchOption): number {
  if (!shot || id === undefined) return 0;
  const [red, green] = [totalOf(shot.parts.red), totalOf(shot.parts.green)];
  if (id === PORT) return THE_PORT + red;
  const { attacksPort, ion } = weaponOf(ship, weapon);
  if (attacksPort && torpedoesOn(ship) === 1) return -1;

  const target = piece(table, id);
  const isHelped = ship.tokens.focus > 0 || ship.locks.includes(id);
  const hits = red * HIT_CHANCE[isHelped ? 'helped' : 'plain'];
  const evades = green * EVADE_CHANCE[target.tokens.focus > 0 ? 'helped' : 'plain'] + target.tokens.evade;
  // Never quite 0, since the dice may fall kindly.
  const damage = Math.max(hits - evades, 0) + (hits + 0.1) / (4 + evades);
  const toughness = target.shields + (target.slot ? 1 : chassisOf(target).hull - damageOn(target));
  if (target.lastShot) return damage / 100;
  return (ion ? Math.min(damage, 1.2) : damage) * importanceOf(table, target) * (1 + 2 / Math.max(1, toughness));
}
