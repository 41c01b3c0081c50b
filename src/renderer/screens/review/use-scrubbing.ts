// The pointer on the graph. Resting on a step shows it until the pointer leaves, and a click or a drag stays there.
import { clamp } from '@shared/geometry/plane';
import { useEffect, useRef, useState, type PointerEvent } from 'react';
import { useApp } from '../../client/store';
import { platform } from '../../platform';
import { useWindowEvent } from '../../ui/input';
import { goToStep } from './parts';

/** In milliseconds. A pointer that only crosses the graph moves nothing. */
const DWELL = 220;
/** In pixels. A long game has several steps to each. */
const PULL = 7;

/** The pointer is pulled to the `marked` steps. */
export function useScrubbing(last: number, marked: number[]) {
  const [pointed, setPointed] = useState<number | null>(null);
  const home = useRef<number | null>(null);

  useEffect(() => {
    if (pointed === null || !platform.isHost) return;
    const timer = setTimeout(() => {
      const { update, paused } = useApp.getState();
      if (!update || !paused || update.step === pointed) return;
      home.current ??= update.step;
      goToStep(pointed);
    }, DWELL);
    return () => clearTimeout(timer);
  }, [pointed]);

  // A key goes on from what is shown.
  useWindowEvent('keydown', () => {
    home.current = null;
    setPointed(null);
  });

  function onPointer({ currentTarget, clientX, buttons }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const exact = clamp((clientX - left) / width, 0, 1) * last;
    const step = marked.find((mark) => (Math.abs(mark - exact) * width) / last < PULL) ?? Math.round(exact);
    setPointed(step);
    if (buttons !== 1 || !platform.isHost) return;
    home.current = null;
    goToStep(step);
  }

  function onPointerLeave() {
    setPointed(null);
    if (home.current !== null) goToStep(home.current);
    home.current = null;
  }

  return { pointed, handlers: { onPointerDown: onPointer, onPointerMove: onPointer, onPointerLeave } };
}
