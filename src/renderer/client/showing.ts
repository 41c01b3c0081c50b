// Shows an update's events one by one, at the chosen pace.
import { isEnding, isTableEvent, type Decision, type GameEvent, type GameTypes } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { TIME_FACTOR } from '@shared/settings';
import { isMotionReduced } from './motion';
import { useAnimation, useApp } from './store';
import { tween } from './tween';

/** How a game's events are played. */
export interface Animator<T extends GameTypes = GameTypes> {
  /** How long an event is shown at normal pace, in milliseconds. */
  duration(event: T['event']): number;
  /** The views to show as an event plays and once it has, until the real one takes over. */
  viewDuring(view: T['view'], event: T['event']): T['view'];
  viewAfter(view: T['view'], event: T['event']): T['view'];
}

export interface Showing {
  animator: Animator;
  /** False once the table has been cleared. */
  isCurrent(): boolean;
  /** No time is to be taken over what is left. */
  isHurried(): boolean;
  /** It stays on show while events play, since they are another person's doing. */
  keeps?(decision: Decision): boolean;
}

/** The longest that a finale's still picture is held, in milliseconds. */
const STILL_FINALE = 2500;

/** A finale keeps its own time at any pace that shows it. */
function timeFor(event: GameEvent, showing: Showing, pace = useApp.getState().settings.pace): number {
  if (useApp.getState().skipping || pace === 'instant' || document.hidden) return 0;
  if (!showing.isCurrent() || showing.isHurried()) return 0;
  const duration = showing.animator.duration(event);
  if (!isEnding(event)) return duration * TIME_FACTOR[pace];
  return isMotionReduced() ? Math.min(duration, STILL_FINALE) : duration;
}

/** With reduced motion an event takes its time too, but is shown complete from the start. */
async function play(event: GameEvent, time: () => number): Promise<void> {
  await tween(time, (elapsed) => {
    const [shown, progress] = [useAnimation.getState(), isMotionReduced() ? 1 : elapsed];
    if (shown.event !== event || shown.progress !== progress) useAnimation.setState({ event, progress });
  });
  if (useAnimation.getState().event === event) useAnimation.setState({ event: null, progress: 0 });
}

/** The store's state for an update whose events are the whole log. */
export const withFreshLog = (update: Update) => ({
  update,
  log: update.events,
  earlier: { from: update.logFrom ?? 0, events: [] },
  isEndingClosed: false,
});

export async function show(next: Update, showing: Showing): Promise<void> {
  const { update: before, log } = useApp.getState();
  if (!before) return;
  if (next.logFrom !== null) return useApp.setState(withFreshLog(next));
  let { view } = before;
  for (const [index, event] of next.isLate ? [] : next.events.entries()) {
    if (isTableEvent(event)) continue;
    view = showing.animator.viewDuring(view, event);
    if (timeFor(event, showing) > 0) {
      const decisions = before.decisions.filter((open) => showing.keeps?.(open));
      const update = { ...before, view, decisions, question: undefined, waitingFor: [], curtain: null };
      useApp.setState({ update, log: [...log, ...next.events.slice(0, index + 1)] });
      await play(event, () => timeFor(event, showing));
      if (!showing.isCurrent()) return;
    }
    view = showing.animator.viewAfter(view, event);
  }
  useApp.setState({ update: next, log: next.events.length > 0 ? [...log, ...next.events] : log });
}

export const showFinale = (ending: GameEvent, showing: Showing): Promise<void> =>
  play(ending, () => timeFor(ending, showing, 'normal'));
