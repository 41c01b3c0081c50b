// What each of a challenge's grades asks for, in words.
import type { Grade } from '../challenges';
import { count, listed } from '../words';
import type { Challenge, Standing } from './mission';

/** How a try stands against one grade. */
export interface GradeAid {
  grade: Grade;
  text: string;
  /** `holding` if a win now would earn it. */
  standing: Standing;
  /** The figures so far that it depends on, such as "1 of 2 destroyed". */
  note: string;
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

/** The highest that has been met, which may be gold without silver. */
export const gradeEarned = (grades: GradeAid[]): Grade | null =>
  grades.findLast(({ standing }) => standing === 'met')?.grade ?? null;
