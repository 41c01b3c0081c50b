// A 32-bit seed can be found from the rolls that everyone sees, and then gives away every later roll and card.
import { randomInt } from 'node:crypto';
import { KEY_WORDS, type Chance } from '@engine/chance';

/** 256 bits from the system. */
export const unseenChance = (): Chance => ({
  generator: Array.from({ length: KEY_WORDS }, () => randomInt(2 ** 32) | 0),
  script: null,
});
