// A review's screens, which load when they are first shown.
import { lazily } from '../../ui/game-ui';

export const ReviewColumn = lazily(async () => (await import('./ReviewColumn')).ReviewColumn);
export const Timeline = lazily(async () => (await import('./Timeline')).Timeline);
export const PhoneReview = lazily(async () => (await import('./Onlookers')).PhoneReview);
export const TvReview = lazily(async () => (await import('./Onlookers')).TvReview);
