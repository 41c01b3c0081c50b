import { FACES } from '../../rules/dice';

export const MEAN_FACE = 3.5;

const PAIRS = FACES.length ** 2;

/** The chance that two dice make this total. */
export const chanceOfTotal = (total: number): number => Math.max(0, FACES.length - Math.abs(total - 7)) / PAIRS;
