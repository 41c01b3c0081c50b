// The range that measuring would give. Centres settle most pairs, and only the rest are measured.
import { toRadians } from '@shared/geometry/plane';
import { ARC_DEGREES, BASE_SIZE, MAX_RANGE } from '@shared/x-wing/table';
import type { Weapon } from '../cards/card';
import { rangeOf, spanBetween, spanInArcs } from './measuring';
import { poseOf, type Placed } from './pieces';

const edgeOf = (degrees: number) => ({ cos: Math.cos(toRadians(degrees / 2)), sin: Math.sin(toRadians(degrees / 2)) });
const ARC_EDGES = { small: edgeOf(ARC_DEGREES.small), large: edgeOf(ARC_DEGREES.large) };

/** Null if the target is outside the weapon's arcs, or beyond every range. */
export function rangeWith(from: Placed, to: Placed, weapon: Pick<Weapon, 'allRound' | 'rearArc'>): number | null {
  const [own, other] = [poseOf(from), poseOf(to)];
  const [dx, dy, sizes] = [other.x - own.x, other.y - own.y, BASE_SIZE[from.base] + BASE_SIZE[to.base]];
  const apart = Math.sqrt(dx * dx + dy * dy);
  // A base reaches from half its side to half its diagonal.
  const least = rangeOf(apart - sizes * Math.SQRT1_2);
  if (least > MAX_RANGE) return null;
  let isInView = true;
  if (!weapon.allRound) {
    const [cos, sin, edge] = [Math.cos(toRadians(own.heading)), Math.sin(toRadians(own.heading)), ARC_EDGES[from.base]];
    const ahead = dx * cos + dy * sin;
    const outside = Math.abs(dy * cos - dx * sin) * edge.cos - (weapon.rearArc ? Math.abs(ahead) : ahead) * edge.sin;
    if (outside > BASE_SIZE[to.base] * Math.SQRT1_2 + 1) return null;
    isInView = outside < 0;
  }
  if (isInView && least === rangeOf(apart - sizes / 2)) return least;
  const span = weapon.allRound ? spanBetween(from, to) : spanInArcs(from, to, weapon.rearArc);
  return span && rangeOf(span.length) <= MAX_RANGE ? rangeOf(span.length) : null;
}
