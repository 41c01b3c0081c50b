/** In milliseconds at normal pace. The token's hops and their sounds both keep to it. */
export const walkingTime = (steps: number): number => Math.min(1600, 160 + 105 * Math.abs(steps));
