import { quantiles } from '@shared/statistics';

export { quantiles, wilson, type Rate } from '@shared/statistics';

export const sum = (figures: readonly number[]): number => figures.reduce((total, figure) => total + figure, 0);

/** The least, the three quartiles and the most. */
export const fiveNumbers = (figures: number[]): number[] => quantiles(figures, [0, 0.25, 0.5, 0.75, 1]);
