import { clamp, type Point } from '@shared/geometry/plane';

export interface Size {
  width: number;
  height: number;
}

/** The point of the world in the middle of the viewport, and the pixels for each of the world's units. */
export interface Aim extends Point {
  scale: number;
}

/** A camera is `held` once a person has moved it. Only one that a game directs is ever `following`. */
export type CameraMode = 'following' | 'whole' | 'held';

const MAX_ZOOM = 6;
/** However large the world, it can be brought this close. */
const CLOSE_SCALE = 3;
/** How far past the world's edge a directed camera may look, in the world's units. */
const OVERHANG = 150;
/** Round the whole world, so that a directed camera shows its edge. In pixels. */
export const BORDER = 12;
/** A viewport counts as at least this many pixels each way. Any further out, the scenery would be endless to draw. */
const LEAST_EXTENT = 100;

/** Maps a world whose y is up onto a viewport in the canvas. */
export class Camera {
  viewport: Point & Size = { x: 0, y: 0, width: 1, height: 1 };
  mode: CameraMode = 'whole';
  /** A button or a finger is down on the table. */
  isGripped = false;
  /** When a person last moved it, by `performance.now()`. */
  movedAt = -Infinity;
  private wanted: Aim | null = null;
  private isDirected = false;
  private readonly listeners = new Set<() => void>();

  constructor(public world: Size) {}

  /** Reports all that a person does to it, and each change of mode. Returns the function that stops it. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** The aim at which the whole world fits. */
  get whole(): Aim {
    const { viewport, world } = this;
    const along = (extent: keyof Size) =>
      Math.max(LEAST_EXTENT, viewport[extent] - (this.isDirected ? BORDER * 2 : 0)) / world[extent];
    return { x: world.width / 2, y: world.height / 2, scale: Math.min(along('width'), along('height')) };
  }

  /** A directed camera has scenery beyond the world. Any other stops panning at the world's edge. */
  get aim(): Aim {
    const { wanted, viewport, world } = this;
    if (!wanted) return this.whole;
    const scale = this.isDirected ? wanted.scale : Math.max(wanted.scale, this.whole.scale);
    const along = (axis: 'x' | 'y', extent: keyof Size) => {
      const inset = this.isDirected ? -OVERHANG : Math.min(viewport[extent] / scale, world[extent]) / 2;
      return clamp(wanted[axis], inset, world[extent] - inset);
    };
    return { x: along('x', 'width'), y: along('y', 'height'), scale };
  }

  /** Pixels for each unit of the world. */
  get scale(): number {
    return this.aim.scale;
  }

  private get middle(): Point {
    const { x, y, width, height } = this.viewport;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Where the world's origin is drawn. On a whole pixel, so that all art rounds alike and none shivers in a pan. */
  private get origin(): Aim {
    const { aim, middle } = this;
    const density = globalThis.devicePixelRatio || 1;
    const snap = (length: number) => Math.round(length * density) / density;
    return { x: snap(middle.x - aim.x * aim.scale), y: snap(middle.y + aim.y * aim.scale), scale: aim.scale };
  }

  toScreen({ x, y }: Point): Point {
    const { origin } = this;
    return { x: origin.x + x * origin.scale, y: origin.y - y * origin.scale };
  }

  toWorld({ x, y }: Point): Point {
    const { origin } = this;
    return { x: (x - origin.x) / origin.scale, y: (origin.y - y) / origin.scale };
  }

  /** From now on a game aims it with `direct`, in every mode but `held`. */
  handOver(): void {
    this.isDirected = true;
    this.setMode('following');
  }

  direct(aim: Aim): void {
    this.wanted = aim;
  }

  setMode(mode: CameraMode): void {
    this.mode = mode;
    for (const listener of this.listeners) listener();
  }

  grip(isGripped: boolean): void {
    this.isGripped = isGripped;
    this.setMode(this.mode);
  }

  fit(): void {
    if (!this.isDirected) this.wanted = null;
    this.setMode('whole');
  }

  /** To the whole world, and from there back to following. */
  toggleWhole(): void {
    if (this.isDirected && this.mode === 'whole') this.setMode('following');
    else this.fit();
  }

  lookAt({ x, y }: Point, scale = this.scale): void {
    this.wanted = { x, y, scale };
    this.movedAt = performance.now();
    this.setMode('held');
  }

  panBy(pixels: Point): void {
    const { x, y, scale } = this.aim;
    // With nowhere to pan to, the world goes on fitting the window.
    if (this.wanted) this.lookAt({ x: x - pixels.x / scale, y: y + pixels.y / scale });
  }

  /** The world under `pivot` stays under it. */
  zoomBy(factor: number, pivot = this.middle): void {
    const { aim, middle, whole } = this;
    const scale = clamp(aim.scale * factor, whole.scale, Math.max(whole.scale * MAX_ZOOM, CLOSE_SCALE, aim.scale));
    if (scale === whole.scale && !this.isDirected) return this.fit();
    const drift = 1 / aim.scale - 1 / scale;
    this.lookAt({ x: aim.x + (pivot.x - middle.x) * drift, y: aim.y - (pivot.y - middle.y) * drift }, scale);
  }

  /** Pans only if the point is out of sight. */
  reveal(point: Point): void {
    const { x, y } = this.toScreen(point);
    const { middle, viewport, wanted } = this;
    if (wanted && (Math.abs(x - middle.x) > viewport.width / 2 || Math.abs(y - middle.y) > viewport.height / 2))
      this.wanted = { ...wanted, ...point };
  }
}
