import type { Strength } from '@shared/battle-monopoly/table';
import { sumOf } from '@shared/parts';
import { FACES, sum } from '../../rules/dice';
import { MEAN_FACE, PAIRS } from '../common/dice';

export const bonusOf = ({ parts }: Strength): number => sumOf(parts);

export const meanTotal = (strength: Strength): number => strength.dice.length * MEAN_FACE + bonusOf(strength);

export interface Odds {
  win: number;
  lose: number;
}

/** One die against another, for the side whose bonus is higher by `lead`. */
export function oddsWith(lead: number): Odds {
  const beats = (edge: number) => sum(FACES.map((own) => FACES.filter((other) => own + edge > other).length)) / PAIRS;
  return { win: beats(lead), lose: beats(-lead) };
}

export const oddsOf = ([own, other]: readonly (Strength | undefined)[] = []): Odds =>
  oddsWith(own && other ? bonusOf(own) - bonusOf(other) : 0);
