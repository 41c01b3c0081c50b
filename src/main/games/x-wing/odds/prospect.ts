// A prospect is the chance of each outcome of an attack, seen from some point in it.

export interface Weighted<T> {
  value: T;
  chance: number;
}

/** What choices are judged by: the expected damage, and the chances to destroy and to eject. */
export interface Expectation {
  mean: number;
  lethal: number;
  ejected: number;
}

export interface Prospect extends Expectation {
  /** The chance of each amount of damage. The last amount destroys the target. */
  damage: number[];
}

/** Rounding must not decide between two equal choices. */
const TIE_MARGIN = 1e-13;

export function certain(amount: number, lethal: number, isEjected = false): Prospect {
  const damage = Array.from({ length: lethal + 1 }, (_, index) => Number(index === amount));
  return { damage, mean: amount, lethal: Number(amount === lethal), ejected: Number(isEjected) };
}

export function overAll<T>(branches: readonly Weighted<T>[], prospectOf: (value: T) => Prospect): Prospect {
  const [only] = branches;
  if (only && branches.length === 1) return prospectOf(only.value);
  const total: Prospect = { damage: [], mean: 0, lethal: 0, ejected: 0 };
  for (const { value, chance } of branches) {
    const { damage, mean, lethal, ejected } = prospectOf(value);
    if (total.damage.length === 0) total.damage = Array<number>(damage.length).fill(0);
    for (let amount = 0; amount < damage.length; amount++)
      total.damage[amount] = (total.damage[amount] ?? 0) + chance * (damage[amount] ?? 0);
    total.mean += chance * mean;
    total.lethal += chance * lethal;
    total.ejected += chance * ejected;
  }
  return total;
}

export const lethalChance = ({ damage }: Prospect): number => damage.at(-1) ?? 0;

/** By expected damage, then by the chance to destroy, then by the chance to eject. */
function hurtsMore(a: Expectation, b: Expectation): boolean {
  if (Math.abs(a.mean - b.mean) > TIE_MARGIN) return a.mean > b.mean;
  const gap = a.lethal - b.lethal;
  return (Math.abs(gap) > TIE_MARGIN ? gap : a.ejected - b.ejected) > TIE_MARGIN;
}

export type Chooser = 'attacker' | 'defender';

/** For sorting, with the best first. */
export const orderFor =
  (by: Chooser) =>
  (a: Expectation, b: Expectation): number =>
    (Number(hurtsMore(b, a)) - Number(hurtsMore(a, b))) * (by === 'attacker' ? 1 : -1);

export const bestFor = <Choice extends Expectation>(by: Chooser, choices: Choice[]): Choice =>
  choices.reduce((best, other) =>
    (by === 'attacker' ? hurtsMore(other, best) : hurtsMore(best, other)) ? other : best,
  );
