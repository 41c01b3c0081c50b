import type { RuleId } from '../play';
import { count, listed } from '../words';
import type { Attack, BombKind, CardId } from './table';

export const PORT_NAME = 'the exhaust port';

export const asteroidsInWords = ({ length }: number[]): string => (length > 1 ? `${length} asteroids` : 'an asteroid');

/** The label of DF-25's extra defence die. */
export const OBSTRUCTED = 'obstructed';
export const isObstructed = ({ parts }: Pick<Attack, 'parts'>): boolean =>
  parts.green.some(({ label }) => label === OBSTRUCTED);

export const cardRule = (card: CardId): RuleId => `card:${card}`;

export const BOMB_NAMES: Record<BombKind, string> = {
  seismiccharges: 'seismic charge',
  proximitymines: 'proximity mine',
};

/** Such as "2 hits and 1 crit". Empty when nothing got through. */
export function uncancelledInWords({ outcome }: Attack): string {
  const { hits = 0, crits = 0 } = outcome ?? {};
  return listed([...(hits > 0 ? [count(hits, 'hit')] : []), ...(crits > 0 ? [count(crits, 'crit')] : [])]);
}
