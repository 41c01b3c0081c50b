/** One term of a total, so that a total can be opened into its reasons. */
export interface Part {
  label: string;
  amount: number;
}

export const sumOf = (parts: readonly Part[]): number => parts.reduce((sum, part) => sum + part.amount, 0);

/** No total is below zero. */
export const totalOf = (parts: readonly Part[]): number => Math.max(0, sumOf(parts));

export const sumInWords = (parts: readonly Part[]): string =>
  parts
    .map(({ label, amount }, index) => `${index === 0 ? '' : amount < 0 ? '− ' : '+ '}${Math.abs(amount)} (${label})`)
    .join(' ');
