// The game for the panels that only keep its record, such as the log. They change once the answer to a click is on the screen.
import { create } from 'zustand';
import { afterAnswer } from './answer-first';
import { useAnimation, useApp, type AppState } from './store';

export interface GameRecord extends Pick<AppState, 'update' | 'log' | 'earlier'> {
  /** The log's last event is still being played. */
  isPlaying: boolean;
}

function latest(): GameRecord {
  const { update, log, earlier } = useApp.getState();
  return { update, log, earlier, isPlaying: useAnimation.getState().event === log.at(-1) };
}

export const useRecord = create(latest);

const catchUp = () => useRecord.setState(latest());
const catchUpSoon = () => afterAnswer(catchUp);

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
// An event that has been played was the answer, and has been seen.
useAnimation.subscribe((now, before) => now.event !== before.event && (before.event ? catchUp() : catchUpSoon()));
