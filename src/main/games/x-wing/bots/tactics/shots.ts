// The best shot between two places on the surface, measured by the rules.
import type { Pose } from '@shared/geometry/plane';
import { overlaps } from '@shared/geometry/square';
import { BASE_SIZE, MAX_RANGE, type Ship, type Table } from '@shared/x-wing/table';
import { clearLine } from '../../rules/asteroids/obstruction';
import { isOnAsteroid } from '../../rules/asteroids/overlap';
import { spanBetween, spanInArcs } from '../../rules/measuring';
import type { Placed } from '../../rules/pieces';
import { rangeWith } from '../../rules/quick-range';
import { asteroidsNear } from '../asteroids';
import { meanOf, type Damage, type Gunnery, type Kit } from './gunnery';
import type { Stance } from './ship-model';

/** A ship where it might be. */
export type Place = Placed & { id: string; pose: Pose; size: number; isStuck: boolean };

export function placeOf(table: Table, { id, name, base }: Ship, pose: Pose): Place {
  const size = BASE_SIZE[base];
  return { id, name, base, pose, size, isStuck: table.asteroids.length > 0 && isOnAsteroid(table, { pose, size }) };
}

/** A move that ends on another base, or against it, will leave the two touching. */
export const wouldTouch = ({ pose, size }: Place, other: Place): boolean =>
  overlaps({ pose, size: size + GRAIN }, other);

/** Millimetres to which a bump that is only feared is plotted. */
export const GRAIN = 2;

function isObstructed(table: Table, from: Place, to: Place, weapon: Kit['arms'][number]['weapon']): boolean {
  if (table.asteroids.length === 0) return false;
  const asteroids = asteroidsNear(table.asteroids, from.pose, to.pose, Math.max(from.size, to.size));
  if (asteroids.length === 0) return false;
  const span = weapon.allRound ? spanBetween(from, to) : spanInArcs(from, to, weapon.rearArc);
  return span !== null && !clearLine({ asteroids }, from, to, weapon, span);
}

/** The damage of whichever weapon would do the most, or null if there is no shot. */
export function shotBetween(
  { view, bot: { gunnery } }: { view: Table; bot: { gunnery: Gunnery } },
  { kit: usual, locked }: Stance,
  from: Place,
  { kit: target }: Stance,
  to: Place,
): Damage | null {
  if (from.isStuck) return null;
  const kit = locked && (locked.targets?.includes(to.id) ?? true) ? locked.kit : usual;
  let best: Damage | null = null;
  for (const arm of kit.arms) {
    const { weapon } = arm;
    const range = rangeWith(from, to, weapon) ?? MAX_RANGE + 1;
    if (range < weapon.minRange || range > weapon.maxRange) continue;
    const damage = gunnery.damage(kit, arm, target, range, isObstructed(view, from, to, weapon));
    if (!best || meanOf(damage) > meanOf(best)) best = damage;
  }
  return best;
}
