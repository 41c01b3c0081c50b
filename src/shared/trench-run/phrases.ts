import { count, listed } from '../words';
import type { Attack, BombKind, Ship } from './table';

export const PORT_NAME = 'the exhaust port';

/** A result is saved with only its reason to say how it came about, so no other ending may name the port. */
export const portHitBy = (name: string): string => `${name} put a proton torpedo down ${PORT_NAME}.`;
export const isPortHit = (reason: string): boolean => reason.includes(PORT_NAME);

export const BOMB_NAMES: Record<BombKind, string> = {
  seismiccharges: 'seismic charge',
  proximitymines: 'proximity mine',
};

/** Such as "2 hits and 1 crit". Empty when nothing got through. */
export function uncancelledInWords({ outcome }: Attack): string {
  const { hits = 0, crits = 0 } = outcome ?? {};
  return listed([...(hits > 0 ? [count(hits, 'hit')] : []), ...(crits > 0 ? [count(crits, 'crit')] : [])]);
}

/** The name without its number, for where a badge already shows that. */
export const callSign = (ship: Ship): string => ship.name.replace(/ \d+$/, '');
