// A challenge's three grades, and what each asks for in words.
import { count, listed } from '../words';
import type { Challenge } from './mission';

export const GRADES = ['bronze', 'silver', 'gold'] as const;
export type Grade = (typeof GRADES)[number];

/** The best win so far, and the round that it came in. */
export interface Best {
  grade: Grade;
  rounds: number;
}

/** Such as "Win by round 4, destroy 2 ships and lose no ship". Any win earns bronze. */
export function gradeInWords(challenge: Challenge, grade: Grade): string {
  const { byRound, kills, losses, damage } = grade === 'bronze' ? {} : challenge[grade];
  const feats = [
    byRound === undefined ? 'Win' : `Win by round ${byRound}`,
    kills ? `destroy ${count(kills, 'ship')}` : '',
    losses === undefined ? '' : losses === 0 ? 'lose no ship' : `lose at most ${count(losses, 'ship')}`,
    damage === undefined ? '' : damage === 0 ? 'take no damage' : `take at most ${damage} damage`,
  ];
  return listed(feats.filter(Boolean));
}
