// Dice without their order. Six attack dice fall in 262,144 ways but make only 84 handfuls.
import { remembered } from '@engine/memory';
import type { Die, Face } from '@shared/x-wing/table';
import type { Weighted } from './prospect';

/** How many dice there are of each kind, as the digits of one number. Adding two handfuls puts them together. */
export type Handful = number;

const RADIX = 32;
export const MOST_DICE = RADIX - 1;

const KINDS: Die[] = [false, true].flatMap((rerolled) =>
  (['hit', 'crit', 'evade', 'focus', 'blank'] as const).map((face) => ({ face, rerolled })),
);
const DIGITS = KINDS.map((_, kind) => RADIX ** kind);

export const oneDie = (face: Face, rerolled = false): Handful =>
  DIGITS[KINDS.findIndex((kind) => kind.face === face && kind.rerolled === rerolled)] ?? 0;

export const handfulOf = (dice: readonly Die[]): Handful =>
  dice.reduce((handful, { face, rerolled }) => handful + oneDie(face, rerolled), 0);

/** The dice are shared, so they are only for reading. */
export function diceIn(handful: Handful): Die[] {
  const dice: Die[] = [];
  let rest = handful;
  for (const kind of KINDS) {
    for (let left = rest % RADIX; left > 0; left--) dice.push(kind);
    rest = Math.floor(rest / RADIX);
  }
  return dice;
}

/** Each handful that can be picked from these dice, with its size. The empty one is left out. */
export function picksFrom(dice: readonly Die[]): Map<Handful, number> {
  const picks = new Map([[0, 0]]);
  for (const { face, rerolled } of dice) {
    const die = oneDie(face, rerolled);
    for (const [pick, size] of [...picks]) picks.set(pick + die, size + 1);
  }
  picks.delete(0);
  return picks;
}

export type Roller = (amount: number) => Weighted<Handful>[];

/** Every way that some number of dice can fall, when each has these equally likely sides. */
export function rollerOf(sides: readonly Handful[]): Roller {
  const known = new Map([[0, [{ value: 0, chance: 1 }]]]);
  const roll: Roller = (amount) =>
    remembered(known, amount, () => {
      if (amount > MOST_DICE) throw new Error(`Odds are worked out for at most ${MOST_DICE} dice.`);
      const chances = new Map<Handful, number>();
      for (const { value, chance } of roll(amount - 1)) {
        for (const side of sides) chances.set(value + side, (chances.get(value + side) ?? 0) + chance / sides.length);
      }
      return [...chances].map(([value, chance]) => ({ value, chance }));
    });
  return roll;
}
