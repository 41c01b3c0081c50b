// The game for the panels that only keep its record, such as the log. They follow a frame or two behind the table and
// the decision, so that the answer to a click is painted first.
import type { GameEvent } from '@shared/play';
import { create } from 'zustand';
import { useAnimation, useApp, type AppState } from './store';

/** In milliseconds, after the frame in which the answer is drawn. */
const LAG = 20;

export interface GameRecord extends Pick<AppState, 'update' | 'log' | 'earlier'> {
  /** The log's last event is still being played. */
  isPlaying: boolean;
}

function latest(): GameRecord {
  const { update, log, earlier } = useApp.getState();
  return { update, log, earlier, isPlaying: useAnimation.getState().event === log.at(-1) };
}

export const useRecord = create(latest);

let isDue = false;

function catchUp(): void {
  isDue = false;
  useRecord.setState(latest());
}

function catchUpSoon(): void {
  if (document.hidden) return catchUp();
  if (!isDue) requestAnimationFrame(() => setTimeout(catchUp, LAG));
  isDue = true;
}

useApp.subscribe((now, before) => {
  // Another table, an undo and the curtain must leave nothing behind, even for a moment.
  const isJump =
    now.sitting !== before.sitting ||
    now.earlier !== before.earlier ||
    now.update?.epoch !== before.update?.epoch ||
    now.update?.curtain !== before.update?.curtain;
  if (isJump) catchUp();
  else if (now.update !== before.update || now.log !== before.log) catchUpSoon();
});
useAnimation.subscribe((now, before) => now.event !== before.event && catchUpSoon());
document.addEventListener('visibilitychange', catchUp);
