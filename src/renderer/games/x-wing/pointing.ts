// Pointing at a place on the table, for teammates on other screens.
import type { Point } from '@shared/geometry/plane';
import type { Side } from '@shared/play';
import { create } from 'zustand';
import { request } from '../../client/requests';
import { whenTableIsCleared } from '../../client/store';
import { platform } from '../../platform';
import { shownUpdate, type TrenchUpdate } from './state';
import { teammatesElsewhere } from './teammates';

/** How long a place stays marked, in milliseconds. */
const SHOWN_FOR = 3_500;

export interface Pulse {
  at: Point;
  by: string;
  isOwn: boolean;
  /** A shared screen may pass to the other side while it lasts. */
  side: Side | null | undefined;
  /** By `performance.now()`. */
  since: number;
}

/** `isAiming` makes the next click on the table point. */
export const usePointing = create(() => ({ pulses: [] as Pulse[], isAiming: false }));
whenTableIsCleared(() => usePointing.setState(usePointing.getInitialState()));

/** Where the mouse is in the world, while it is over the table. Nothing is drawn from it. */
export const mouse: { at: Point | null } = { at: null };

platform.onMessage((message) => {
  if (message.type !== 'pointed') return;
  const { at, by, isOwn } = message;
  const pulse = { at, by, isOwn, side: shownUpdate()?.view.side, since: performance.now() };
  // Each person has one finger.
  usePointing.setState(({ pulses }) => ({ pulses: [...pulses.filter((other) => other.by !== by), pulse] }));
  setTimeout(
    () => usePointing.setState(({ pulses }) => ({ pulses: pulses.filter((other) => other !== pulse) })),
    SHOWN_FOR,
  );
});

export const canPoint = (update: TrenchUpdate): boolean => !update.result && teammatesElsewhere(update).length > 0;

/** Says whether there was anyone to point for. */
export function pointAt(update: TrenchUpdate, { x, y }: Point): boolean {
  if (usePointing.getState().isAiming) usePointing.setState({ isAiming: false });
  if (!canPoint(update)) return false;
  void request('point', { x: Math.round(x), y: Math.round(y) }, update.epoch);
  return true;
}
