// Where the camera should rest, to show what matters.
import { clamp, distance, type Point, type Rect } from '@shared/geometry/plane';
import { encloses, grown, intersects, type Box } from '../../../../table/boxes';
import { BORDER, type Aim, type Size } from '../../../../table/camera';
import type { Interest } from './interest';

/** Pixels for each millimetre at 1600 x 900. There are few, because each new scale repaints all art. */
const SCALES = { near: 1.7, wide: 1.25, far: 0.9 };
/** Shares of the far scale, for a table so small that a long shot does not fit at that. */
const FARTHER = [0.75, 0.55, 0.4];
/** Kept round what is framed, for tags, in pixels at 1600 x 900. Half of it is still comfortable. */
const PADDING = 32;
/** How much the camera likes to show beyond the mat's edge, in millimetres. */
const VERGE = 60;

/** The room that the camera has. */
export interface Lens {
  viewport: Box;
  /** The minimap, in a corner at the right. */
  covered: Box;
  world: Size;
  windowScale: number;
  /** The scale at which the whole world fits. */
  least: number;
  isCompact?: boolean;
}

export interface Framing {
  aim: Aim;
  /** All that is needed, and what there was room for of what is wanted. */
  shown: Rect[];
}

const union = (rects: Rect[]): Rect =>
  rects.reduce((a, b) => ({
    minX: Math.min(a.minX, b.minX),
    maxX: Math.max(a.maxX, b.maxX),
    minY: Math.min(a.minY, b.minY),
    maxY: Math.max(a.maxY, b.maxY),
  }));

const middleOf = ({ minX, maxX, minY, maxY }: Rect): Point => ({ x: (minX + maxX) / 2, y: (minY + maxY) / 2 });

export function scalesOf({ windowScale, least }: Lens): typeof SCALES {
  const sized = (scale: number) => Math.max(least, scale * windowScale);
  return { near: sized(SCALES.near), wide: sized(SCALES.wide), far: sized(SCALES.far) };
}

/** Where a part of the world would be on the screen. */
function boxAt({ viewport }: Pick<Lens, 'viewport'>, { x, y, scale }: Aim, rect: Rect): Box {
  return {
    x: viewport.x + viewport.width / 2 + (rect.minX - x) * scale,
    y: viewport.y + viewport.height / 2 - (rect.maxY - y) * scale,
    width: (rect.maxX - rect.minX) * scale,
    height: (rect.maxY - rect.minY) * scale,
  };
}

/** `share` is how much of the padding must be in sight too. */
export function isInSight(lens: Lens, aim: Aim, rects: Rect[], share = 0.5): boolean {
  return rects.every((rect) => {
    const box = grown(boxAt(lens, aim, rect), PADDING * lens.windowScale * share);
    return encloses(lens.viewport, box, 0.01) && !intersects(box, lens.covered);
  });
}

/** The room beside the minimap, less the padding, in millimetres. */
function roomAt({ viewport, covered, windowScale }: Lens, scale: number): Size {
  const padding = PADDING * windowScale * 2;
  return { width: (covered.x - viewport.x - padding) / scale, height: (viewport.height - padding) / scale };
}

function fits(lens: Lens, scale: number, { minX, maxX, minY, maxY }: Rect): boolean {
  const { width, height } = roomAt(lens, scale);
  return maxX - minX <= width && maxY - minY <= height;
}

/** Those of `more` that fit along with `bounds`, taken in turn. */
function thatFit(lens: Lens, scale: number, bounds: Rect, more: Rect[]): Rect[] {
  return more.filter((rect) => {
    const both = union([bounds, rect]);
    if (fits(lens, scale, both)) bounds = both;
    return bounds === both;
  });
}

/** Centres the bounds, and then slides toward the mat for as long as they stay in sight. */
function aimAt(lens: Lens, scale: number, bounds: Rect): Aim {
  const { viewport, covered, world } = lens;
  const [room, middle] = [roomAt(lens, scale), middleOf(bounds)];
  const along = (axis: 'x' | 'y', extent: keyof Size, length: number, offset: number) => {
    const inset = Math.min(viewport[extent] / scale / 2 - VERGE, world[extent] / 2);
    const slack = Math.max(0, room[extent] - length) / 2;
    const onMat = clamp(middle[axis] + offset / 2, inset, world[extent] - inset);
    return clamp(onMat, middle[axis] + offset - slack, middle[axis] + offset + slack);
  };
  const besideMinimap = (viewport.x + viewport.width - covered.x) / 2 / scale;
  return {
    x: along('x', 'width', bounds.maxX - bounds.minX, besideMinimap),
    y: along('y', 'height', bounds.maxY - bounds.minY, 0),
    scale,
  };
}

function filledBy({ viewport, least }: Lens, rect: Rect): Aim {
  const { width, height } = grown(viewport, -BORDER);
  const scale = Math.min(width / (rect.maxX - rect.minX), height / (rect.maxY - rect.minY));
  return { ...middleOf(rect), scale: Math.max(least, scale) };
}

/**
 * The nearest scale that shows all that matters. What is only wanted never makes ships smaller than the wide scale does.
 * The nearest of the `others` are taken in too, so that the next ship to act is often in sight already.
 */
export function framingOf(lens: Lens, { needed, wanted, isExact }: Interest, others: Rect[], isWide: boolean): Framing {
  const { near, wide, far } = scalesOf(lens);
  const core = union(needed);
  if (isExact) return { aim: filledBy(lens, core), shown: needed };
  const shown = [...needed, ...thatFit(lens, wide, core, wanted)];
  const bounds = union(shown);
  const farther = lens.isCompact ? FARTHER.map((share) => Math.max(lens.least, far * share)) : [];
  const scale =
    [...(isWide ? [] : [near]), wide, far, ...farther].find((step) => fits(lens, step, bounds)) ?? lens.least;
  const away = (rect: Rect) => distance(middleOf(rect), middleOf(bounds));
  const company = thatFit(
    lens,
    scale,
    bounds,
    others.toSorted((a, b) => away(a) - away(b)),
  );
  return { aim: aimAt(lens, scale, union([bounds, ...company])), shown };
}
