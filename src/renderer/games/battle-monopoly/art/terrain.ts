// What the landscapes are made of. A view is 100 units high, y down, and reaches `reach` to each side of x = 0.
import { blend } from '../../../table/palette';
import { TURN, type Colour, type Ink, type Painter } from '../../../table/painter';

export interface Vista {
  painter: Painter;
  reach: number;
  /** One pixel, in units. */
  pixel: number;
  random: () => number;
}

/** Calls `paint` at uneven places right across the view, about `gap` apart. */
export function across({ reach, random }: Vista, gap: number, paint: (x: number) => void): void {
  for (let x = -reach - random() * gap; x < reach + gap; x += gap * (0.5 + random())) paint(x);
}

/** The colours run from the top of the view down to `horizon`. */
export function sky({ painter, reach }: Vista, horizon: number, ...colours: Colour[]): void {
  painter.box(-reach, 0, reach * 2, 100, 0, painter.linear(0, 0, 0, horizon, ...colours));
}

export function stars({ painter, reach, pixel, random }: Vista, depth: number): void {
  const count = Math.sqrt((reach * depth) / pixel ** 2) * 0.4;
  for (let star = 0; star < count; star++) {
    const size = pixel * (0.7 + random() ** 4 * 1.4);
    painter.box(
      (random() * 2 - 1) * reach,
      random() * depth,
      size,
      size,
      0,
      random() < 0.3 ? '#e6eeffd0' : '#b4c6f070',
    );
  }
}

export function planet({ painter }: Vista, x: number, y: number, radius: number, ...colours: Colour[]): void {
  painter.disc(x, y, radius, painter.linear(x - radius * 0.6, y - radius, x + radius * 0.5, y + radius, ...colours));
}

export function sun({ painter }: Vista, x: number, y: number, radius: number, colour: number): void {
  painter.glow(x, y, radius * 6, colour, 0.6);
  painter.disc(x, y, radius, blend(colour, 0xfffdf2, 0.55));
}

/** Rolling ground, from `top` down. */
export function hills({ painter, reach, random }: Vista, top: number, swell: number, ...colours: Colour[]): void {
  const phase = random() * TURN;
  const steps = Math.ceil(reach);
  const crest = Array.from({ length: steps + 1 }, (_, step) => {
    const x = reach * ((step * 2) / steps - 1);
    return [x, top + (Math.sin(x / 17 + phase) + Math.sin(x / 7.3 + phase * 3) * 0.3) * swell] as const;
  });
  painter.poly([[-reach, 100], ...crest, [reach, 100]], painter.linear(0, top - swell, 0, top + 30, ...colours));
}

export function peaks(vista: Vista, foot: number, tallest: number, lit: Colour, shaded: Colour): void {
  const { painter, random } = vista;
  across(vista, tallest, (x) => {
    const tall = tallest * (0.5 + random() * 0.5);
    painter.at({ x, y: foot, scale: tall / 20 }, () => {
      painter.path('M-26 0-13-10-9-11 0-20 7-13 11-13 27 0z', shaded);
      painter.path('M-26 0-13-10-9-11 0-20-1-13 3-9-2-5 1 0z', lit);
    });
  });
}

export function mist({ painter, reach }: Vista, y: number, depth: number, colour: string): void {
  const fading = painter.linear(0, y - depth, 0, y + depth, `${colour}00`, `${colour}90`, `${colour}00`);
  painter.box(-reach, y - depth, reach * 2, depth * 2, 0, fading);
}

/** A row of the same outline, which is 20 units tall and stands on its origin. */
export function row(vista: Vista, outline: string, foot: number, tall: number, gap: number, ink: Ink): void {
  const { painter, random } = vista;
  across(vista, gap, (x) =>
    painter.at({ x, y: foot + random() * 3, scale: (tall / 20) * (0.65 + random() * 0.5) }, () =>
      painter.path(outline, ink),
    ),
  );
}

/** A bank of clouds or of treetops. */
export function billows(vista: Vista, top: number, size: number, lit: Colour, shaded: Colour): void {
  const { painter, reach, random } = vista;
  const ink = painter.linear(0, top - size, 0, top + size * 1.6, lit, shaded);
  across(vista, size, (x) =>
    painter.oval(x, top + random() * size * 0.5, size * 1.2, size * (0.4 + random() * 0.4), ink),
  );
  painter.box(-reach, top + size * 0.3, reach * 2, 100, 0, ink);
}

export function towers(vista: Vista, foot: number, tallest: number, [lit, shaded, lamp]: [Colour, Colour, Colour]) {
  const { painter, random, pixel } = vista;
  const pane = Math.max(0.45, pixel * 0.9);
  across(vista, tallest / 3, (x) => {
    const [width, top] = [tallest * (0.14 + random() * 0.2), foot - tallest * (0.25 + random() * 0.75)];
    painter.box(x, top, width, 100, 0, shaded);
    painter.box(x, top, width * 0.4, 100, 0, lit);
    painter.box(x + width * 0.2, top - 2, width * 0.5, 2.2, 0, lit);
    if (random() < 0.4) painter.box(x + width * 0.4, top - 7, pane * 0.7, 6, 0, lit);
    for (let light = 0; light < 3 / pane; light++) {
      const [column, floor] = [Math.floor(random() * 4), Math.floor(random() * 12)];
      painter.box(x + (width * (column + 0.5)) / 5, top + 2 + floor * 2, pane * 1.3, pane, 0, lamp);
    }
  });
}
