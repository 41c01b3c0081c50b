// Every total that a strength can roll.
import { sum } from '@engine/statistics';
import type { Strength } from '@shared/battle-monopoly/table';
import { sumOf } from '@shared/parts';
import { FACES } from '../rules/dice';

export interface Totals {
  /** The number of equally likely rolls. */
  rolls: number;
  /** Each total, and how many of those rolls make it. */
  ways: [total: number, ways: number][];
}

/** How many rolls of this many dice make each sum. The index is the sum. */
const sumsOf = (dice: number): number[] => {
  if (dice === 0) return [1];
  const fewer = sumsOf(dice - 1);
  return Array.from({ length: FACES.length * dice + 1 }, (_, total) =>
    sum(FACES.map((face) => fewer[total - face] ?? 0)),
  );
};

/** No fight or battle rolls more than three dice. */
const SUMS = [0, 1, 2, 3].map(sumsOf);

/** The chance that two dice make this total. */
export const chanceOfTotal = (total: number): number => (SUMS[2]?.[total] ?? 0) / FACES.length ** 2;

/** Every way that one die or two can fall. */
export const rollsOf = (dice: number): number[][] =>
  FACES.flatMap((first) => (dice === 1 ? [[first]] : FACES.map((second) => [first, second])));

export function totalsOf({ dice, parts }: Strength): Totals {
  const [sums, bonus] = [SUMS[dice.length] ?? sumsOf(dice.length), sumOf(parts)];
  const ways: Totals['ways'] = [];
  for (let rolled = dice.length; rolled < sums.length; rolled++) {
    const [total, count, last] = [Math.max(0, rolled + bonus), sums[rolled] ?? 0, ways.at(-1)];
    // BR-4: no total is below 0, so several sums can give that one.
    if (last?.[0] === total) last[1] += count;
    else ways.push([total, count]);
  }
  return { rolls: FACES.length ** dice.length, ways };
}
