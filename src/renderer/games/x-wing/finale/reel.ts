// What a finale is painted with. Heavy art is painted once, and copied in every frame after that.
import type { Art } from '../../../table/art';
import type { Painter } from '../../../table/painter';
import type { Copy, Place } from '../../../ui/film';
import { RADIUS, glowArt } from '../scene/combat/light-art';

/** A film's picture, about the origin. */
export const SCREEN = { x: -800, y: -450, width: 1600, height: 900 };

export class Reel {
  constructor(
    readonly painter: Painter,
    /** Shared by all the frames of one film. */
    private readonly copy: Copy,
  ) {}

  /** The art is painted at `density` the first time, whatever its scale. */
  put(art: Art, place: Place, density = 1): void {
    this.copy(this.painter, art, place, density);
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
