import { pickOne, type Chance } from './chance';

const TIE_MARGIN = 1e-6;

/** The highest scorer. Ties go by chance, so that games differ. */
export function best<T>(chance: Chance, items: readonly T[], scoreOf: (item: T) => number): T {
  const scored = items.map((item) => ({ item, score: scoreOf(item) }));
  const top = Math.max(...scored.map(({ score }) => score));
  const leaders = scored.filter(({ score }) => score >= top - TIE_MARGIN);
  return pickOne(chance, leaders).item;
}
