// The rules' figures that the screen quotes. Those that it does not quote stay with their rule.
import type { Side } from '../play';
import { priceOf, type Edition } from './edition';

/** BM-9. A landing pays `GO_LANDING` in place of `GO_PASSING`, not as well. */
export const GO_PASSING = 300;
export const GO_LANDING = 500;
/** BR-101: the same, in a game with any salary. */
export const landingPay = ({ salary }: { salary: number }): number => salary + GO_LANDING - GO_PASSING;

/** Of the printed price (MB-10). */
export const MORTGAGE_SHARE = 0.5;
export const INTEREST_PERCENT = 10;
export const mortgageValue = (edition: Edition, space: number): number =>
  Math.floor(priceOf(edition, space) * MORTGAGE_SHARE);

/** The fighters that raise a lot's rent, and that a capital ship needs. */
export const BASE_FIGHTERS = 4;
/** Both multiply a lot's price for a unit. */
export const MERC_PREMIUM = 2;
export const RESALE_SHARE = 0.5;

/** BM-49: the points that destroy one unit. */
export const FIGHTER_POINTS = 3;
export const CAPITAL_POINTS: Record<Side, number> = { rebels: 4, imperials: 5 };

/** BM-79. */
export const EXPERIENCE_PER_GAIN = 7;
