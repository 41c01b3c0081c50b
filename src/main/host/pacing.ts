// When a table may make its next move by itself. Screens set the pace, but none can hold the others up for long.

/** All in milliseconds. A screen that nobody else is ahead of gets far longer than the slowest pace needs. */
const PATIENCE = 10_000;
const PATIENCE_AN_EVENT = 4_000;
/** How long after the first screen has shown a step the others may take. */
const GRACE = 2_000;
/** The same for a screen that was too slow for that, until it has kept up once. */
const SHORT_GRACE = 300;
/** About as long as an event takes to show at normal pace. */
const UNWATCHED_EVENT = 500;

/** How far one screen has got. */
export interface Progress {
  sentAt: number;
  /** Null until it has shown all that it was sent. */
  shownAt: number | null;
  unshownEvents: number;
  /** It took no time over its last update, having been late or hidden. So it says nothing of how long that takes. */
  hasJumped: boolean;
}

/** `watching` leaves out the screens that are hidden or have fallen behind, and must not be empty. */
export function whenShown<Screen extends Progress>(watching: Screen[], isSlow: (screen: Screen) => boolean): number {
  const busy = watching.filter(({ shownAt }) => shownAt === null);
  const firstDone = Math.min(
    ...watching.map(({ shownAt, hasJumped }) => (hasJumped ? Infinity : (shownAt ?? Infinity))),
  );
  const deadlines = busy.map(({ sentAt, unshownEvents }) => sentAt + PATIENCE + PATIENCE_AN_EVENT * unshownEvents);
  return Math.min(Math.max(0, ...deadlines), firstDone + (busy.every(isSlow) ? SHORT_GRACE : GRACE));
}

/** With nobody watching, the table keeps about the same pace, so that a game does not rush by while its window is hidden. */
export const unwatchedDelay = (events: number, timeFactor: number): number => events * UNWATCHED_EVENT * timeFactor;
