/** Calls `onFrame` with progress from 0 to 1. The duration is asked for each frame, so that it can be cut short. */
export function tween(duration: () => number, onFrame: (progress: number) => void): Promise<void> {
  const began = performance.now();
  return new Promise((resolve) => {
    const frame = () => {
      const total = duration();
      const progress = total > 0 ? Math.min(1, (performance.now() - began) / total) : 1;
      onFrame(progress);
      if (progress < 1) requestAnimationFrame(frame);
      else resolve();
    };
    frame();
  });
}

export const easeInOut = (progress: number): number => progress * progress * (3 - 2 * progress);
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
