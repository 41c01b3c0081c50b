// Ships can block one another, or circle, in a pattern that repeats for ever. In a long fight their choices drift.
import { randomBelow, seededChance } from '@engine/chance';
import type { Ship, Table } from '@shared/x-wing/table';
import { goalOf } from './goals';

/** It begins after this round, and grows by one good shot in so many more. */
const [CALM_ROUNDS, ROUNDS_A_SHOT] = [20, 5];
const STEPS = 100;

/** Gives a bonus, in good shots, for each dial in turn. It goes by the round, so planning twice gives the same plan. */
export function whimsOf(view: Table, ship: Ship): () => number {
  if (view.round <= CALM_ROUNDS || goalOf(view, ship).errand !== 'fight') return () => 0;
  const chance = seededChance(view.round, ship.number);
  return () => (((view.round - CALM_ROUNDS) / ROUNDS_A_SHOT) * randomBelow(chance, STEPS)) / STEPS;
}
