// A quick estimate of damage, for the thousands of shots that one plan considers. Crits count as hits.
import type { ShipId } from '@shared/x-wing/table';
import type { Weapon } from '../../cards/card';

/** The chance that one attack die hits, and that one defence die evades, with more and more help. */
const HIT = [0.5, 0.62, 0.75, 0.9375];
const EVADE = [0.375, 0.5, 0.625];
export const AIM = { plain: 0, aided: 1, token: 2, both: 3 };
export const DODGE = { plain: 0, aided: 1, token: 2 };

/** A missile or cannon that is ready to fire, at any ship unless `targets` names them. */
export interface ReadyWeapon {
  weapon: Weapon;
  aim: number;
  targets: ShipId[] | null;
}

export interface Offence {
  dice: number;
  aim: number;
  /** What it may fire ahead in place of these dice. */
  readyWeapons?: ReadyWeapon[];
}

export interface Defence {
  dice: number;
  dodge: number;
  /** 0 or 1: only one token works in an attack. */
  evades: number;
  table: DamageTable;
}

function successes(dice: number, chance: number): number[] {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const fewer = chances;
    chances = [...fewer, 0].map((same, count) => same * (1 - chance) + (fewer[count - 1] ?? 0) * chance);
  }
  return chances;
}

function afterEvades(hitChances: number[], evadeChances: number[], tokens: number): number[] {
  const chances = hitChances.map(() => 0);
  for (let hits = 0; hits < hitChances.length; hits++) {
    for (let evades = 0; evades < evadeChances.length; evades++) {
      const damage = Math.max(0, hits - evades - tokens);
      chances[damage] = (chances[damage] ?? 0) + (hitChances[hits] ?? 0) * (evadeChances[evades] ?? 0);
    }
  }
  return chances;
}

const MOST_DICE = 9;

/** The damage of each pair of rolls, filled in as it is needed. A bot keeps one for all its decisions. */
export type DamageTable = (number[] | undefined)[];

export const emptyDamageTable = (): DamageTable =>
  Array.from({ length: (MOST_DICE + 1) ** 2 * HIT.length * EVADE.length * 2 });

/** The chance of 0 damage, of 1, and so on. The range adds a die to one side or the other, if it is given. */
export function damageChances({ dice, aim }: Offence, defence: Defence, range = 2): readonly number[] {
  const red = Math.min(MOST_DICE, Math.max(0, dice) + (range === 1 ? 1 : 0));
  const green = Math.min(MOST_DICE, Math.max(0, defence.dice) + (range === 3 ? 1 : 0));
  const { dodge, evades, table } = defence;
  const key = (((red * (MOST_DICE + 1) + green) * HIT.length + aim) * EVADE.length + dodge) * 2 + evades;
  return (table[key] ??= afterEvades(successes(red, HIT[aim] ?? 0), successes(green, EVADE[dodge] ?? 0), evades));
}

/** The damage of a secondary weapon, which no range changes. Tokens help only its first roll. */
export function weaponChances({ ion, rolls = 1 }: Weapon, offence: Offence, defence: Defence): readonly number[] {
  const first = damageChances(offence, defence);
  const [miss = 1] = first;
  if (ion) return [miss, 1 - miss];
  if (rolls === 1) return first;
  const second = damageChances({ dice: offence.dice, aim: AIM.plain }, { ...defence, evades: 0 });
  return Array.from({ length: first.length + second.length - 1 }, (_, damage) =>
    first.reduce((sum, chance, dealt) => sum + chance * (second[damage - dealt] ?? 0), 0),
  );
}

/** For a target ahead: the damage of whichever weapon would do the most. */
export function bestChances(offence: Offence, defence: Defence, range: number, target: ShipId): readonly number[] {
  let best = damageChances(offence, defence, range);
  if (!offence.readyWeapons) return best;
  for (const { weapon, aim, targets } of offence.readyWeapons) {
    if (range < weapon.minRange || range > weapon.maxRange || (targets && !targets.includes(target))) continue;
    const chances = weaponChances(weapon, { dice: weapon.dice, aim }, defence);
    if (meanDamage(chances) > meanDamage(best)) best = chances;
  }
  return best;
}

/** What a shot is worth on average, where `losses` prices each amount of damage and its last entry covers any more. */
export function expectedLoss(chances: readonly number[], losses: readonly number[]): number {
  let total = 0;
  for (let damage = 1; damage < chances.length; damage++) {
    total += (chances[damage] ?? 0) * (losses[Math.min(damage, losses.length - 1)] ?? 0);
  }
  return total;
}

export const meanDamage = (chances: readonly number[]): number =>
  chances.reduce((total, chance, damage) => total + chance * damage, 0);
