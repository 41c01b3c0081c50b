// A finale is a short film, painted on a plain canvas, where art that is shown many times is painted once and copied.
import type { Result } from '@shared/play';
import { bitmapOf, type Art } from '../table/art';
import type { Painter } from '../table/painter';

/** A film is painted about the origin in these units, and cropped to fill the window. */
export const FILM = { width: 1600, height: 900 };

export interface Film {
  title: string;
  /** The progress at which the title comes up, and that of the one picture shown with reduced motion. */
  titleAt: number;
  still: number;
  paint(brush: CanvasRenderingContext2D, progress: number): void;
}

export type FilmFor = (result: Result) => Film;

export type Place = Parameters<Painter['at']>[0];
export type Copy = (painter: Painter, art: Art, place: Place, density?: number) => void;

/** Each art is painted once for each `density`, and is kept for as long as the function is. */
export function copier(): Copy {
  const kept = new Map<string, ImageBitmap>();
  return (painter, art, place, density = 1) => {
    const key = `${art.key}|${density}`;
    const bitmap = kept.get(key) ?? bitmapOf(art, density);
    kept.set(key, bitmap);
    painter.at({ ...place, scale: (place.scale ?? 1) / density }, () =>
      painter.context.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2),
    );
  };
}
