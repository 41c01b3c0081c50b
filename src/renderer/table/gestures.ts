// Turns the pointer, the wheel and two fingers into a game's gestures and the camera's moves.
import { distance, type Point } from '@shared/geometry/plane';
import { createGesture, dragAction, pinchAction, wheelAction, type Vector2 } from '@use-gesture/vanilla';
import type { Camera } from './camera';

/** In pixels. A press that moves less than `slop` is a click, and one within `reach` of a small thing is on it. */
const POINTERS = { mouse: { slop: 4, reach: 13 }, finger: { slop: 9, reach: 22 } };
const LONG_PRESS_MS = 500;

let pointer = POINTERS.mouse;

const notePointer = ({ pointerType }: PointerEvent) =>
  void (pointer = pointerType === 'touch' ? POINTERS.finger : POINTERS.mouse);

/** For whichever pointer was last used on the table. */
export const pointerReach = (): number => pointer.reach;

/** Follows the pointer, which has just moved by `step`. Holding Shift turns `snapping` off. */
export type Drag = (to: Point, step: Point, snapping: boolean) => void;

/** What a game does with the pointer, in the canvas's pixels. A drag that grabs nothing pans the camera. */
export interface SceneGestures {
  hover(at: Point | null): void;
  click(at: Point, adding: boolean): void;
  doubleClick(at: Point): void;
  /** A press that is held still. Gives true if it was used, and it is then no click. */
  longPress?(at: Point): boolean;
  grab?(from: Point): Drag | null;
  /** The wheel has turned by `down` pixels. Gives true if it was used, and it then does not zoom. */
  wheel?(at: Point, down: number): boolean;
}

interface Options {
  camera: Camera;
  signal: AbortSignal;
}

export function listenForGestures(host: HTMLElement, scene: SceneGestures, { camera, signal }: Options): void {
  const locate = ([x, y]: Vector2): Point => {
    const { left, top } = host.getBoundingClientRect();
    return { x: x - left, y: y - top };
  };
  const pointOf = ({ clientX, clientY }: MouseEvent) => locate([clientX, clientY]);
  const pan: Drag = (_to, step) => camera.panBy(step);

  /** Null once a second finger has made it a pinch. */
  let press: { last: Point; follow?: Drag; isSpent?: boolean } | null = null;
  let pinchedAt: Point = { x: 0, y: 0 };

  function begin(at: Point): void {
    const begun: typeof press = (press = { last: at });
    setTimeout(() => {
      if (press === begun && !begun.follow && camera.isGripped && !signal.aborted)
        begun.isSpent = scene.longPress?.(at);
    }, LONG_PRESS_MS);
  }

  const gesture = createGesture([dragAction, pinchAction, wheelAction])(
    host,
    {
      onDrag({ event, type, xy, intentional, shiftKey, ctrlKey, metaKey }) {
        const at = locate(xy);
        if (type === 'pointerdown') begin(at);
        if (!press) return;
        if (type === 'pointermove' && intentional && (press.follow || distance(at, press.last) >= pointer.slop)) {
          press.follow ??= scene.grab?.(press.last) ?? pan;
          // The library's own `delta` leaves out the threshold, so the table would slip under the pointer.
          press.follow(at, { x: at.x - press.last.x, y: at.y - press.last.y }, !shiftKey);
          press.last = at;
        } else if (type === 'pointerup' && !press.follow && !press.isSpent && 'button' in event && event.button === 0)
          scene.click(at, shiftKey || ctrlKey || metaKey);
      },
      onPinch({ first, active, offset: [scale], delta: [growth], origin }) {
        press = null;
        if (!active) return;
        // What lies between the fingers stays between them.
        const at = locate(origin);
        if (!first) camera.panBy({ x: at.x - pinchedAt.x, y: at.y - pinchedAt.y });
        camera.zoomBy(scale / (scale - growth), (pinchedAt = at));
      },
      onWheel({ event, active, delta: [, down] }) {
        if (active && !scene.wheel?.(pointOf(event), down)) camera.zoomBy(Math.exp(-down / 500), pointOf(event));
      },
    },
    {
      drag: { threshold: POINTERS.mouse.slop, triggerAllEvents: true, pointer: { buttons: -1, keys: false } },
      // A trackpad's pinch arrives as the wheel, and would otherwise zoom twice.
      pinch: { pinchOnWheel: false },
    },
  );
  signal.addEventListener('abort', () => gesture.destroy());
  for (const type of ['pointerdown', 'pointermove'] as const)
    host.addEventListener(type, notePointer, { signal, capture: true });
  host.addEventListener('pointerdown', () => camera.grip(true), { signal });
  // Chromium would otherwise take a quick drag for a fling, and spend the next tap on stopping it.
  host.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), { signal, passive: false });
  // A long press would open the browser's own menu for the canvas.
  host.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  for (const type of ['pointerup', 'pointercancel', 'blur'])
    window.addEventListener(type, () => camera.isGripped && camera.grip(false), { signal });
  host.addEventListener('pointermove', (event) => event.buttons === 0 && scene.hover(pointOf(event)), { signal });
  // Not `pointerleave`, which comes after React has told the next element that it is hovered, and would undo that.
  // A finger leaves after every tap, and what it tapped must stay on show.
  host.addEventListener('pointerout', () => pointer === POINTERS.mouse && scene.hover(null), { signal });
  host.addEventListener('dblclick', (event) => scene.doubleClick(pointOf(event)), { signal });
}
