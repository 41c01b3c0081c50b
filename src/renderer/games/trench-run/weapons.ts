import type { Attack } from '@shared/trench-run/table';

/** How a weapon looks and sounds. */
export function lookOf({ weapon }: Attack): 'laser' | 'ion' | 'warhead' {
  if (weapon.startsWith('ion')) return 'ion';
  return /torpedoes|missiles/.test(weapon) ? 'warhead' : 'laser';
}

export const getsThrough = ({ outcome }: Attack): boolean => outcome !== null && outcome.hits + outcome.crits > 0;

/** The share of `attackResolved` at which the shot arrives. */
export const IMPACT = 0.55;
