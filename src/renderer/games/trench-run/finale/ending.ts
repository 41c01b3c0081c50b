import type { Result } from '@shared/play';
import { isPortHit } from '@shared/trench-run/phrases';

/** In milliseconds. */
export const ENDING_TIMES = { destroyed: 9000, conceded: 3200, held: 3200 };

/** When each part of the station's end begins, as a share of the whole. The sound keeps to these too. */
export const CUES = { fire: 0.08, enter: 0.21, home: 0.29, blast: 0.55, title: 0.76 };

/** The Rebels can also win by concession, and only the reason tells the two apart. */
export function endingOf({ winner, reason }: Result): keyof typeof ENDING_TIMES {
  if (winner !== 'rebels') return 'held';
  return isPortHit(reason) ? 'destroyed' : 'conceded';
}
