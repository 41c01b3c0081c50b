// The range that measuring would give. Centres settle most pairs, and only the rest are measured.
import { distance } from '@shared/geometry/plane';
import { BASE_SIZE, MAX_RANGE } from '@shared/x-wing/table';
import type { Weapon } from '../cards/card';
import { gapToArc, isClearlyOutsideArc, rangeOf, spanBetween, spanInArcs } from './measuring';
import { poseOf, type Placed } from './pieces';

/** Null if the target is outside the weapon's arcs, or beyond every range. */
export function rangeWith(from: Placed, to: Placed, weapon: Pick<Weapon, 'allRound' | 'rearArc'>): number | null {
  const [apart, sizes] = [distance(poseOf(from), poseOf(to)), BASE_SIZE[from.base] + BASE_SIZE[to.base]];
  // A base reaches from half its side to half its diagonal.
  const least = rangeOf(apart - sizes * Math.SQRT1_2);
  if (least > MAX_RANGE) return null;
  const gap = weapon.allRound ? -Infinity : gapToArc(from, to, weapon.rearArc);
  if (isClearlyOutsideArc(from, to, gap)) return null;
  if (gap < 0 && least === rangeOf(apart - sizes / 2)) return least;
  const span = weapon.allRound ? spanBetween(from, to) : spanInArcs(from, to, weapon.rearArc);
  return span && rangeOf(span.length) <= MAX_RANGE ? rangeOf(span.length) : null;
}
