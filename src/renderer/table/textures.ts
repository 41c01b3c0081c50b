// Art as PixiJS textures. What holds still is painted ready turned and scaled, so that a plain canvas only copies it.
import { ImageSource, Texture } from 'pixi.js';
import { bitmapOf, type Art } from './art';

/** Larger art is painted coarser, and stretched. */
const MOST_PIXELS = 4_500_000;
/** Besides what is on show, for each pixel of the stage. */
const SPARE_SHARE = 1.25;
/** A texture is not stretched more than this, even for a moment. */
const MOST_STRETCH = 2.2;

export interface Painted {
  texture: Texture<ImageSource>;
  /** Pixels for each of the art's units. */
  density: number;
  rotation: number;
  lastFrame: number;
}

const pixelsOf = ({ texture }: Painted) => texture.width * texture.height;

const isWebKit = globalThis.navigator?.vendor?.startsWith('Apple');

/** WebKit hands a bitmap to WebGL with its alpha not multiplied in, which makes every glow solid. A canvas is handed over right. */
function resourceOf(bitmap: ImageBitmap): ImageBitmap | HTMLCanvasElement {
  if (!isWebKit) return bitmap;
  const canvas = Object.assign(document.createElement('canvas'), { width: bitmap.width, height: bitmap.height });
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(bitmap, 0, 0);
  bitmap.close();
  return canvas;
}

function free({ texture }: Painted): void {
  const resource = texture.source.resource as ReturnType<typeof resourceOf>;
  texture.destroy(true);
  if ('close' in resource) resource.close();
  else resource.width = 0;
}

export class Textures {
  /** By the art's key. */
  private readonly kept = new Map<string, Painted[]>();
  /** The looks that had to borrow another's texture, in this frame and the last. */
  private borrowing = new Set<string>();
  private borrowed = new Set<string>();
  private frame = 0;
  private timeLeft = 0;
  private hasPainted = false;
  /** The screen's pixels for each of the canvas's. */
  density = 1;

  constructor(private readonly isPlainCanvas: boolean) {}

  /** The frame paints for about `allowance` milliseconds, and leaves the rest to the next. */
  beginFrame(allowance: number): void {
    [this.borrowed, this.borrowing] = [this.borrowing, new Set<string>()];
    [this.timeLeft, this.hasPainted] = [allowance, false];
    this.density = devicePixelRatio;
    this.frame++;
  }

  /**
   * A look that is still changing borrows the art's nearest texture, and gets its own once it has held for a frame.
   * New art has none once the frame's time is spent, unless it `isNeeded`.
   */
  of(art: Art, wanted: number, rotation: number, isNeeded = false): Painted | undefined {
    const density = Math.min(wanted, Math.sqrt(MOST_PIXELS / (art.width * art.height)));
    const all = this.kept.get(art.key) ?? [];
    const exact = all.find((other) => other.density === density && other.rotation === rotation);
    if (exact) return this.keep(exact);

    const gap = (other: Painted) =>
      Math.abs(Math.log(other.density / density)) + Math.abs(other.rotation - rotation) / 100;
    const nearest = all.reduce<Painted | undefined>((a, b) => (a && gap(a) <= gap(b) ? a : b), undefined);
    if (nearest && gap(nearest) < 1e-6) return this.keep(nearest);
    const look = `${art.key}|${density}|${rotation}`;
    const isDue =
      !nearest || this.timeLeft === Infinity || this.borrowed.has(look) || nearest.density * MOST_STRETCH < density;
    if ((isDue && this.timeLeft > 0) || isNeeded) {
      const painted = this.paint(art, density, rotation);
      this.kept.set(art.key, [...all, painted]);
      return painted;
    }
    this.borrowing.add(look);
    return nearest && this.keep(nearest, art.isOpaque && this.isPlainCanvas);
  }

  /** Marks it as on show in this frame. Ground that is stretched for a moment is `isRough`, which is several times quicker. */
  keep(painted: Painted, isRough = false): Painted {
    if (this.isPlainCanvas) painted.texture.source.scaleMode = isRough ? 'nearest' : 'linear';
    painted.lastFrame = this.frame;
    return painted;
  }

  /** Frees what has gone longest unused. True if another frame would be sharper or fuller. */
  endFrame(stagePixels: number): boolean {
    if (this.hasPainted) this.trim(stagePixels * SPARE_SHARE);
    return this.borrowing.size > 0;
  }

  destroy(): void {
    for (const all of this.kept.values()) all.forEach(free);
    this.kept.clear();
  }

  private paint(art: Art, density: number, rotation: number): Painted {
    const began = performance.now();
    const resource = resourceOf(bitmapOf(art, density, rotation));
    const texture = new Texture({ source: new ImageSource({ resource }) });
    this.timeLeft -= performance.now() - began;
    this.hasPainted = true;
    return { texture, density, rotation, lastFrame: this.frame };
  }

  private trim(sparePixels: number): void {
    const spare = [...this.kept].flatMap(([key, all]) =>
      all.filter(({ lastFrame }) => lastFrame < this.frame).map((painted) => ({ key, painted })),
    );
    let room = sparePixels;
    for (const { key, painted } of spare.sort((a, b) => b.painted.lastFrame - a.painted.lastFrame)) {
      room -= pixelsOf(painted);
      if (room >= 0) continue;
      const rest = this.kept.get(key)?.filter((other) => other !== painted) ?? [];
      if (rest.length > 0) this.kept.set(key, rest);
      else this.kept.delete(key);
      free(painted);
    }
  }
}
