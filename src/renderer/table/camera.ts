import { clamp, type Point } from '@shared/geometry/plane';

export interface Size {
  width: number;
  height: number;
}

const MAX_ZOOM = 6;

/** Maps a world whose y is up onto a viewport in the canvas. At zoom 1 the whole world fits. */
export class Camera {
  private zoom = 1;
  private centre: Point | null = null;
  viewport: Point & Size = { x: 0, y: 0, width: 1, height: 1 };

  constructor(public world: Size) {}

  /** Pixels for each unit of the world. */
  get scale(): number {
    return this.zoom * Math.min(this.viewport.width / this.world.width, this.viewport.height / this.world.height);
  }

  /** The point of the world in the middle of the viewport, limited so that panning stops at the world's edge. */
  private get focus(): Point {
    const along = (axis: 'x' | 'y', extent: keyof Size) => {
      const half = Math.min(this.viewport[extent] / this.scale, this.world[extent]) / 2;
      return clamp(this.centre?.[axis] ?? 0, half, this.world[extent] - half);
    };
    return { x: along('x', 'width'), y: along('y', 'height') };
  }

  private get middle(): Point {
    const { x, y, width, height } = this.viewport;
    return { x: x + width / 2, y: y + height / 2 };
  }

  toScreen({ x, y }: Point): Point {
    const { focus, scale, middle } = this;
    return { x: middle.x + (x - focus.x) * scale, y: middle.y - (y - focus.y) * scale };
  }

  toWorld({ x, y }: Point): Point {
    const { focus, scale, middle } = this;
    return { x: focus.x + (x - middle.x) / scale, y: focus.y - (y - middle.y) / scale };
  }

  fit(): void {
    this.zoom = 1;
  }

  panBy(pixels: Point): void {
    const { focus, scale } = this;
    this.centre = { x: focus.x - pixels.x / scale, y: focus.y + pixels.y / scale };
  }

  /** The world under `pivot` stays under it. */
  zoomBy(factor: number, pivot = this.middle): void {
    const held = this.toWorld(pivot);
    this.zoom = clamp(this.zoom * factor, 1, MAX_ZOOM);
    const drifted = this.toScreen(held);
    this.panBy({ x: pivot.x - drifted.x, y: pivot.y - drifted.y });
  }

  /** Pans only if the point is out of sight. */
  reveal(point: Point): void {
    const { x, y } = this.toScreen(point);
    const { middle, viewport } = this;
    if (Math.abs(x - middle.x) > viewport.width / 2 || Math.abs(y - middle.y) > viewport.height / 2)
      this.centre = point;
  }
}
