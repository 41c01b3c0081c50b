// Art as PixiJS textures. What holds still is painted ready turned and scaled, so that a plain canvas only copies it.
import { ImageSource, Texture } from 'pixi.js';
import { bitmapOf, type Art } from './art';

/** Larger art is painted coarser, and stretched. */
const MOST_PIXELS = 4_500_000;
/** Besides what is on show, for each pixel of the stage. */
const SPARE_SHARE = 1.25;
/** Each frame spends about this long on sharpening, in milliseconds, and leaves the rest to the next. */
const SHARPENING_MS = 4;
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

function free({ texture }: Painted): void {
  const bitmap = texture.source.resource as ImageBitmap;
  texture.destroy(true);
  bitmap.close();
}

export class Textures {
  /** By the art's key. */
  private readonly kept = new Map<string, Painted[]>();
  /** The looks that had to borrow another's texture, in this frame and the last. */
  private borrowing = new Set<string>();
  private borrowed = new Set<string>();
  private frame = 0;
  private spent = 0;
  private hasPainted = false;

  /** A look that is still changing borrows the art's nearest texture. It gets its own once it has held for a frame. */
  of(art: Art, wanted: number, rotation: number): Painted {
    const density = Math.min(wanted, Math.sqrt(MOST_PIXELS / (art.width * art.height)));
    const all = this.kept.get(art.key) ?? [];
    const gap = (other: Painted) =>
      Math.abs(Math.log(other.density / density)) + Math.abs(other.rotation - rotation) / 100;
    let found = all.reduce<Painted | undefined>((a, b) => (a && gap(a) <= gap(b) ? a : b), undefined);
    if (!found || gap(found) > 1e-6) {
      const look = `${art.key}|${density}|${rotation}`;
      const isDue = this.borrowed.has(look) || (found && found.density * MOST_STRETCH < density);
      if (found && !(isDue && this.spent < SHARPENING_MS)) this.borrowing.add(look);
      else this.kept.set(art.key, [...all, (found = this.paint(art, density, rotation))]);
    }
    found.lastFrame = this.frame;
    return found;
  }

  /** Frees what has gone longest unused. True if another frame would be sharper. */
  endFrame(stagePixels: number): boolean {
    if (this.hasPainted) this.trim(stagePixels * SPARE_SHARE);
    [this.borrowed, this.borrowing] = [this.borrowing, new Set<string>()];
    this.frame++;
    this.spent = 0;
    this.hasPainted = false;
    return this.borrowed.size > 0;
  }

  destroy(): void {
    for (const all of this.kept.values()) all.forEach(free);
    this.kept.clear();
  }

  private paint(art: Art, density: number, rotation: number): Painted {
    const began = performance.now();
    const texture = new Texture({ source: new ImageSource({ resource: bitmapOf(art, density, rotation) }) });
    this.spent += performance.now() - began;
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
