// What reasons are made of. The search may pick any candidate, so each reason states facts and claims no more.
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Situation } from '../common/scoring';

/** One sentence on why this option was chosen. */
export type Why = (situation: Situation, option: MonopolyOption) => string;

/** For an estimate, which should not look exact. */
export const about = (amount: number): string =>
  `about ${dollars(Math.abs(amount) < 50 ? Math.round(amount) : Math.round(amount / 10) * 10)}`;
