import { distance, type Point } from '@shared/geometry/plane';
import { Camera } from './camera';

const DRAG_THRESHOLD = 4;

/** What to do as the pointer moves on, a `step` at a time. */
export type Drag = (to: Point, step: Point, snapping: boolean) => void;

interface Gestures {
  hover(at: Point | null): void;
  click(at: Point, adding: boolean): void;
  doubleClick(at: Point): void;
  drag(from: Point): Drag;
  zoom(factor: number, at: Point): void;
}

/** A game's share of them. The wheel zooms, and a drag that grabs nothing pans. */
export interface SceneGestures extends Omit<Gestures, 'drag' | 'zoom'> {
  grab?(from: Point): Drag | null;
}

export function withCamera(gestures: SceneGestures, camera: Camera, redraw: () => void): Gestures {
  const pan: Drag = (_to, step) => {
    camera.panBy(step);
    redraw();
  };
  return {
    ...gestures,
    drag: (from) => gestures.grab?.(from) ?? pan,
    zoom(factor, at) {
      camera.zoomBy(factor, at);
      redraw();
    },
  };
}

/** Turns an element's pointer events into gestures, in its own pixels, until `signal` aborts. */
export function listenForGestures(element: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  const locate = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  let press: { start: Point; last: Point; follow: Drag | null } | null = null;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => element.addEventListener(type, listener, { signal, passive: true });

  on('pointerdown', (event) => {
    element.setPointerCapture(event.pointerId);
    press = { start: locate(event), last: locate(event), follow: null };
  });
  on('pointermove', (event) => {
    const at = locate(event);
    if (!press) return gestures.hover(at);
    if (!press.follow && distance(at, press.start) < DRAG_THRESHOLD) return;
    press.follow ??= gestures.drag(press.start);
    press.follow(at, { x: at.x - press.last.x, y: at.y - press.last.y }, !event.shiftKey);
    press.last = at;
  });
  on('pointerup', (event) => {
    if (press && !press.follow && event.button === 0)
      gestures.click(locate(event), event.shiftKey || event.ctrlKey || event.metaKey);
    press = null;
  });
  on('pointercancel', () => (press = null));
  on('pointerleave', () => gestures.hover(null));
  on('dblclick', (event) => gestures.doubleClick(locate(event)));
  on('wheel', (event) => gestures.zoom(Math.exp(-event.deltaY / 500), locate(event)));
}
