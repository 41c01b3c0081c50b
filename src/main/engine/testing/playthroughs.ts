// For the tests that play whole games.
import { randomBelow, type Chance } from '../chance';

/** True this many times in a hundred. */
export const percent = (chance: Chance, share: number) => randomBelow(chance, 100) < share;

/** So that any change to it, however deep, throws. */
export function deepFreeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
}
