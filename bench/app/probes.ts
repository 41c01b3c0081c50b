// Functions that run in the page, the same in the app and in its floors. The app has no hook for them.

export interface Counts {
  /** Frames of the PixiJS canvas. Several in one animation frame count once. */
  drawn: number;
  animationFrames: number;
  domChanges: number;
}

declare global {
  var counts: Counts;
  var painted: Promise<{ saved: number; painted: number }>;
  function startStage(): Promise<void>;
}

/** PixiJS begins each frame by clearing its canvas. Those that it draws text and cached art on are not in the page. */
export function startCounting(): void {
  globalThis.counts = { drawn: 0, animationFrames: 0, domChanges: 0 };
  let lastFrame: unknown;
  const countCalls = (prototype: object, name: string) => {
    const original = Reflect.get(prototype, name) as (...args: unknown[]) => void;
    Reflect.set(prototype, name, function (this: { canvas: HTMLCanvasElement }, ...args: unknown[]) {
      if (this.canvas.isConnected && document.timeline.currentTime !== lastFrame) {
        counts.drawn++;
        lastFrame = document.timeline.currentTime;
      }
      original.apply(this, args);
    });
  };
  countCalls(CanvasRenderingContext2D.prototype, 'clearRect');
  countCalls(WebGL2RenderingContext.prototype, 'clear');
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      counts.animationFrames++;
      callback(time);
    });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver((changes) => (counts.domChanges += changes.length)).observe(document, everything);
}

export async function countFor(ms: number): Promise<Counts & { seconds: number }> {
  const [before, began] = [{ ...counts }, performance.now()];
  await new Promise((resolve) => setTimeout(resolve, ms));
  return {
    drawn: counts.drawn - before.drawn,
    animationFrames: counts.animationFrames - before.animationFrames,
    domChanges: counts.domChanges - before.domChanges,
    seconds: (performance.now() - began) / 1000,
  };
}

/**
 * Times the next click, from the release of the button. The step changes only once the choice is saved. A dot is added
 * at that moment, so it is in the same frame, and Element Timing says when that frame reached the screen.
 */
export function timeNextClick(): void {
  globalThis.painted = new Promise((resolve) => {
    let [released, saved] = [NaN, NaN];
    addEventListener('pointerup', ({ timeStamp }) => (released = timeStamp), { once: true, capture: true });
    const dot = Object.assign(document.createElement('div'), { textContent: '.' });
    dot.setAttribute('elementtiming', 'dot');
    Object.assign(dot.style, { position: 'fixed', left: '0', bottom: '0', pointerEvents: 'none' });
    new MutationObserver((_changes, observer) => {
      observer.disconnect();
      saved = performance.now();
      document.body.append(dot);
    }).observe(document.querySelector('.game')!, { attributeFilter: ['data-step'] });
    new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      dot.remove();
      resolve({ saved: saved - released, painted: entries.getEntries()[0]!.startTime - released });
    }).observe({ type: 'element' });
  });
}

/** The median time between animation frames. */
export async function frameInterval(): Promise<number> {
  const times: number[] = [];
  while (times.length < 32) times.push(await new Promise(requestAnimationFrame));
  const gaps = times.slice(1).map((time, place) => time - times[place]!);
  return gaps.sort((a, b) => a - b)[gaps.length >> 1]!;
}
