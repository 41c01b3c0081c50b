// What an attack may still come to, from some point in it.

export interface Weighted<T> {
  value: T;
  chance: number;
}

export interface Prospect {
  /** The chance of each amount of damage. The last amount destroys the target. */
  damage: number[];
  mean: number;
  ejected: number;
}

/** Rounding must not decide between two equal choices. */
const TIE_MARGIN = 1e-13;

export function certain(amount: number, lethal: number, isEjected = false): Prospect {
  const damage = Array.from({ length: lethal + 1 }, (_, index) => Number(index === amount));
  return { damage, mean: amount, ejected: Number(isEjected) };
}

export function overAll<T>(branches: readonly Weighted<T>[], prospectOf: (value: T) => Prospect): Prospect {
  const [only] = branches;
  if (only && branches.length === 1) return prospectOf(only.value);
  const total: Prospect = { damage: [], mean: 0, ejected: 0 };
  for (const { value, chance } of branches) {
    const { damage, mean, ejected } = prospectOf(value);
    for (let amount = 0; amount < damage.length; amount++)
      total.damage[amount] = (total.damage[amount] ?? 0) + chance * (damage[amount] ?? 0);
    total.mean += chance * mean;
    total.ejected += chance * ejected;
  }
  return total;
}

export const lethalChance = ({ damage }: Prospect): number => damage.at(-1) ?? 0;

/** By expected damage, then by the chance to destroy, then by the chance to eject. */
export function hurtsMore(a: Prospect, b: Prospect): boolean {
  const gaps = [a.mean - b.mean, lethalChance(a) - lethalChance(b), a.ejected - b.ejected];
  return (gaps.find((gap) => Math.abs(gap) > TIE_MARGIN) ?? 0) > 0;
}

export function remembered<Key, Value>(memory: Map<Key, Value>, key: Key, workOut: () => Value): Value {
  const known = memory.get(key);
  if (known !== undefined) return known;
  const value = workOut();
  memory.set(key, value);
  return value;
}
