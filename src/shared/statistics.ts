/** A share and its 95% interval, as fractions of 1. */
export interface Rate {
  rate: number;
  low: number;
  high: number;
}

const Z_95 = 1.959963984540054;

/** Wilson's score interval, which stays sound for few trials and for shares near 0 or 1. */
export function wilson(successes: number, trials: number): Rate {
  if (trials === 0) return { rate: 0, low: 0, high: 1 };
  const square = Z_95 ** 2;
  const centre = (successes + square / 2) / (trials + square);
  const reach = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + square / 4)) / (trials + square);
  return {
    rate: successes / trials,
    low: successes === 0 ? 0 : centre - reach,
    high: successes === trials ? 1 : centre + reach,
  };
}

/** By nearest rank, so each is one of the figures. Empty if there are none. */
export function quantiles(figures: number[], shares: number[]): number[] {
  const sorted = figures.toSorted((one, other) => one - other);
  return shares.flatMap((share) => sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? []);
}
