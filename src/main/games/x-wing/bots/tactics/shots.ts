// The best shot between two places on the surface, measured by the rules.
import type { Pose, Span } from '@shared/geometry/plane';
import { overlaps } from '@shared/geometry/square';
import { BASE_SIZE, MAX_RANGE, type Ship, type Table } from '@shared/x-wing/table';
import { clearLine } from '../../rules/asteroids/obstruction';
import { isOnAsteroid } from '../../rules/asteroids/overlap';
import { isClearlyBeyond, rangeOf, spanBetween, spanInArcs } from '../../rules/measuring';
import { meanOf, type Damage, type Gunnery, type Kit } from './gunnery';
import type { Stance } from './ship-model';

/** A ship where it might be. */
export type Place = Ship & { pose: Pose; size: number; isStuck: boolean };

export function placeOf(table: Table, ship: Ship, pose: Pose): Place {
  const size = BASE_SIZE[ship.base];
  return { ...ship, pose, size, isStuck: isOnAsteroid(table, { pose, size }) };
}

/** A move that ends on another base, or against it, will leave the two touching. */
export const wouldTouch = ({ pose, size }: Place, other: Place): boolean => overlaps({ pose, size: size + 1 }, other);

/** The damage of whichever weapon would do the most, or null if there is no shot. */
export function shotBetween(
  { view, bot: { gunnery } }: { view: Table; bot: { gunnery: Gunnery } },
  { kit: usual, locked }: Stance,
  from: Place,
  { kit: target }: Stance,
  to: Place,
): Damage | null {
  if (from.isStuck || isClearlyBeyond(from, to)) return null;
  let best: Damage | null = null;
  let ahead: Span | null | undefined;
  const kits: Kit[] = locked && (locked.targets?.includes(to.id) ?? true) ? [usual, locked.kit] : [usual];
  for (const kit of kits) {
    for (const arm of kit.arms) {
      const { weapon } = arm;
      if (ahead === undefined && !weapon.allRound) ahead = spanInArcs(from, to);
      const span = weapon.allRound ? spanBetween(from, to) : (ahead ?? (weapon.rearArc && spanInArcs(from, to, true)));
      const range = span ? rangeOf(span.length) : MAX_RANGE + 1;
      if (!span || range < weapon.minRange || range > weapon.maxRange) continue;
      const isObstructed = view.asteroids.length > 0 && !clearLine(view, from, to, weapon, span);
      const damage = gunnery.damage(kit, arm, target, range, isObstructed);
      if (!best || meanOf(damage) > meanOf(best)) best = damage;
    }
  }
  return best;
}
