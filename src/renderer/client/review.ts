// The review of the replay on the table, as this screen shows it.
import type { Review, TurningPoint } from '@shared/review';
import { useApp, type AppState } from './store';

export const reviewIn = ({ review, isReviewHidden }: AppState): Review | null =>
  review?.status === 'done' && !isReviewHidden ? review.review : null;

/** The one that the replay stands at. */
export const turningPointIn = (state: AppState): TurningPoint | undefined =>
  reviewIn(state)?.turningPoints.find(({ step }) => step === state.update?.step);

/** A review can come or go while the table stands still. Gives the function that stops it. */
export const watchReview = (redraw: () => void): (() => void) =>
  useApp.subscribe((now, before) => reviewIn(now) !== reviewIn(before) && redraw());
