// The pane that shows the table: its view, and the following of a drag across it.
import { distance, type Point } from '@shared/geometry/plane';
import type { Edge } from '@shared/x-wing/mission';
import { createContext, useContext, useLayoutEffect, useRef, useState, type PointerEvent as Press } from 'react';
import type { Size } from '../../../../table/camera';
import { useWindowEvent } from '../../../../ui/input';
import { focusOn } from '../focus';
import { useWork } from '../work';
import { centredOn, fitted, panned, toPane, toWorld, whileResized, zoomed, type View } from './view';

/** In millimetres and degrees. A key moves a thing by the same steps. */
export const STEP = { length: 10, angle: 15 };
/** A press that moves less than this many pixels is a click. */
const SLACK = 4;

/** Where the pointer is during a drag. */
export interface Aim {
  /** On the table, and how far that is from where it was pressed. */
  at: Point;
  by: Point;
  over: 'table' | 'tray' | 'elsewhere';
  /** Alt is held, so that nothing snaps. */
  isFree: boolean;
  snap(value: number, step?: number): number;
}

interface Drag {
  from: Point;
  /** As it was at the press, so that a view which changes under the pointer does not feed back. */
  view: View;
  move(aim: Aim): void;
  isUnderWay: boolean;
}

export function useNewSurface() {
  const { draft, beforeDrag, selected, endDrag } = useWork();
  const pane = useRef<HTMLDivElement>(null);
  const drag = useRef<Drag | null>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  // Null while the whole table is shown.
  const [held, setHeld] = useState<View | null>(null);
  const [draggedEdge, setDraggedEdge] = useState<Edge | null>(null);
  const [isSnapping, setSnapping] = useState(true);

  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const before = (beforeDrag?.draft ?? draft).map;
  const whole = fitted(size, before);
  const resting = held ?? whole;
  const view = beforeDrag && draggedEdge ? whileResized(resting, size, draggedEdge, before, draft.map) : resting;

  function inPane({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left = 0, top = 0 } = pane.current?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  }
  const isInSight = ({ x, y }: Point) => x >= 0 && y >= 0 && x <= size.width && y <= size.height;

  useWindowEvent('pointermove', (event) => {
    const now = drag.current;
    const pointer = now && inPane(event);
    if (!now || !pointer || !(now.isUnderWay ||= distance(pointer, now.from) >= SLACK)) return;
    const [at, from, isFree] = [toWorld(now.view, pointer), toWorld(now.view, now.from), event.altKey];
    const isOverTray = document.elementFromPoint(event.clientX, event.clientY)?.closest('.editor-tray');
    const snap = (value: number, step = STEP.length) =>
      isSnapping && !isFree ? Math.round(value / step) * step + 0 : Math.round(value) + 0;
    const over = isOverTray ? 'tray' : isInSight(pointer) ? 'table' : 'elsewhere';
    now.move({ at, by: { x: at.x - from.x, y: at.y - from.y }, over, isFree, snap });
  });

  function release(isWanted: boolean) {
    const wasUnderWay = drag.current?.isUnderWay;
    drag.current = null;
    setDraggedEdge(null);
    endDrag(isWanted);
    if (!wasUnderWay) return;
    // The click that ends a drag is not a press of whatever lies under it.
    const swallow = (event: Event) => event.stopPropagation();
    window.addEventListener('click', swallow, true);
    setTimeout(() => window.removeEventListener('click', swallow, true));
    // A piece that came from the palette or passed through the tray is a new element.
    if (isWanted && beforeDrag && selected?.id !== undefined) focusOn(selected);
  }
  useWindowEvent('pointerup', () => drag.current && release(true));
  useWindowEvent('pointercancel', () => drag.current && release(false));
  useWindowEvent(
    'keydown',
    (event) => {
      if (event.key !== 'Escape' || !drag.current) return;
      event.stopPropagation();
      release(false);
    },
    { capture: true },
  );

  function grab(press: Press, move: Drag['move'], edge: Edge | null = null) {
    if (press.button !== 0) return;
    drag.current = { from: inPane(press), view, move, isUnderWay: false };
    setDraggedEdge(edge);
  }

  const middle = { x: size.width / 2, y: size.height / 2 };
  return {
    ...{ pane, view, grab, inPane, isSnapping, setSnapping },
    isWhole: held === null,
    fit: () => setHeld(null),
    zoom: (factor: number, pivot = middle) =>
      drag.current ?? setHeld((last) => zoomed(last ?? whole, factor, pivot, whole)),
    pan: (press: Press) =>
      grab(
        press,
        ({ by }) => held && setHeld(panned(held, { x: by.x * held.scale, y: -by.y * held.scale }, size, before)),
      ),
    /** Moves the view only if the point is out of sight. */
    reveal: (point: Point) =>
      drag.current ?? (isInSight(toPane(view, point)) || setHeld(centredOn(size, point, view.scale))),
  };
}

type Surface = ReturnType<typeof useNewSurface>;

export const SurfaceContext = createContext<Surface | null>(null);

export function useSurface(): Surface {
  const surface = useContext(SurfaceContext);
  if (!surface) throw new Error('There is no table in the editor.');
  return surface;
}
