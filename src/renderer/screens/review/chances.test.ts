import type { Review } from '@shared/review';
import { expect, test } from 'vitest';
import { ceilingOf, pointAt, signed, stretchesOf } from './chances';

/** Each row is a step, the first contender's chance and how much of its change was luck. The others share the rest. */
const reviewOf = (contenders: number, ...rows: [step: number, chance: number, luck: number][]): Review => ({
  contenders: Array.from({ length: contenders }, (_, place) => ({
    id: `${place}`,
    label: '',
    side: 'rebels',
    seats: [],
    luck: 0,
    choices: 0,
  })),
  chances: rows.map(([step, chance, luck]) => ({
    step,
    round: 1,
    rebels: chance,
    chances: [chance, ...Array<number>(contenders - 1).fill((1 - chance) / (contenders - 1))],
    luck: [luck],
  })),
  turningPoints: [],
  debriefs: [],
});

test('a chance holds until the next point', () => {
  const review = reviewOf(2, [0, 0.5, 0], [10, 0.75, 0], [20, 1, 0]);
  expect([0, 9, 10, 19, 20].map((step) => pointAt(review, step)?.chances[0])).toEqual([0.5, 0.5, 0.75, 0.75, 1]);
});

test('a long game’s swings are added up in stretches, with luck apart from choices', () => {
  const review = reviewOf(2, [0, 0.5, 0], [3, 0.75, 0.25], [10, 0.5, 0.125], [11, 0.25, 0], [895, 1, 0.5]);
  expect(stretchesOf(review, 0)).toMatchObject([
    { from: 0, to: 10, luck: 0.375, choices: -0.375 },
    { from: 10, to: 20, luck: 0, choices: -0.25 },
    { from: 890, to: 895, luck: 0.5, choices: 0.25 },
  ]);
});

test('the graph of many players ends above the highest chance before the result', () => {
  expect(ceilingOf(reviewOf(8, [0, 0.125, 0], [5, 0.4, 0], [9, 1, 0]))).toBe(0.5);
  expect(ceilingOf(reviewOf(2, [0, 0.5, 0], [9, 1, 0]))).toBe(1);
});

test('a change too small to show has no sign', () => {
  expect([0.126, -0.3, -0.004].map(signed)).toEqual(['+13', '−30', '0']);
});
