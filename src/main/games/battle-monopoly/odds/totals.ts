// Every total that a strength can roll, counted out face by face.
import { remembered } from '@engine/memory';
import type { Strength } from '@shared/battle-monopoly/table';
import { sumOf, totalOf } from '@shared/parts';
import { FACES } from '../rules/dice';

export interface Totals {
  /** The number of equally likely rolls. */
  rolls: number;
  /** Each total, and how many of those rolls make it. */
  ways: (readonly [total: number, ways: number])[];
}

const diceSums = (dice: number): number[] =>
  dice === 0 ? [0] : diceSums(dice - 1).flatMap((sum) => FACES.map((face) => sum + face));

function countTotals({ dice, parts }: Strength): Totals {
  const sums = diceSums(dice.length);
  const ways = new Map<number, number>();
  for (const amount of sums) {
    const total = totalOf([{ label: 'dice', amount }, ...parts]);
    ways.set(total, (ways.get(total) ?? 0) + 1);
  }
  return { rolls: sums.length, ways: [...ways] };
}

const counted = new Map<string, Totals>();

export function totalsOf(strength: Strength): Totals {
  const key = `${strength.dice.length} ${sumOf(strength.parts)}`;
  return remembered(counted, key, () => countTotals(strength));
}
