// What a finale is painted with. Heavy art is painted once, and copied in every frame after that.
import { bitmapOf, type Art } from '../../../table/art';
import type { Painter } from '../../../table/painter';
import { RADIUS, glowArt } from '../scene/combat/light-art';

/** A film's picture, about the origin. */
export const SCREEN = { x: -800, y: -450, width: 1600, height: 900 };

interface Place {
  x?: number;
  y?: number;
  rotation?: number;
  scale?: number;
  alpha?: number;
}

export class Reel {
  constructor(
    readonly painter: Painter,
    /** Shared by all the frames of one film. */
    private readonly bitmaps: Map<string, ImageBitmap>,
  ) {}

  /** The art is painted at `density` the first time, whatever its scale. */
  put(art: Art, place: Place, density = 1): void {
    this.painter.at(place, () => {
      const bitmap = this.bitmaps.get(art.key) ?? bitmapOf(art, density);
      this.bitmaps.set(art.key, bitmap);
      const [width, height] = [bitmap.width / density, bitmap.height / density];
      this.painter.context.drawImage(bitmap, -width / 2, -height / 2, width, height);
    });
  }

  /** For the table's round art, such as fire. */
  round(art: Art, x: number, y: number, radius: number, alpha = 1): void {
    this.put(art, { x, y, scale: radius / RADIUS, alpha }, 6);
  }

  glow(colour: number, x: number, y: number, radius: number, alpha = 1): void {
    this.round(glowArt(colour), x, y, radius, alpha);
  }

  cover(colour: number, alpha: number): void {
    this.painter.at({ alpha }, () => this.painter.box(SCREEN.x, SCREEN.y, SCREEN.width, SCREEN.height, 0, colour));
  }
}
