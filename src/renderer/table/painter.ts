// The strokes that all art is made of. Plain Canvas 2D, so it needs no PixiJS and works in any browser.
import { css } from './palette';

/** In radians. */
export const TURN = Math.PI * 2;

export const FONT = 'Inter Variable';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Colour = number | string;
export type Ink = Colour | CanvasGradient;
/** A fill, an edge and the edge's width. */
export type Style = [fill: Ink | null, edge?: Ink | null, width?: number];
export type Corner = readonly [x: number, y: number];

export interface Type {
  size: number;
  colour: Ink;
  weight?: number;
  align?: CanvasTextAlign;
  /** Spaced capitals, for a heading. */
  isCaps?: boolean;
  /** A dark edge, for text over scenery. */
  isOutlined?: boolean;
  /** Longer text is narrowed to fit. */
  room?: number;
}

const styleOf = (ink: Ink) => (typeof ink === 'number' ? css(ink) : ink);

export function setType(context: Context, { size, weight = 600, isCaps }: Omit<Type, 'colour'>): void {
  context.font = `${weight} ${size}px "${FONT}", "Inter Other Scripts", sans-serif`;
  context.letterSpacing = `${isCaps ? size * 0.12 : 0}px`;
}

/** Gives figures from 0 up to 1 that look random, so scenery is the same every time it is painted. */
export const seeded = (seed: number): (() => number) => {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
};

/** The light comes from the top left. */
export class Painter {
  /** While a shadow's outline is painted, `isLit` is false and glows are left out. */
  constructor(
    readonly context: Context,
    readonly isLit = true,
  ) {}

  /** The colours are spread evenly. */
  linear(x0: number, y0: number, x1: number, y1: number, ...colours: Colour[]): CanvasGradient {
    return withStops(this.context.createLinearGradient(x0, y0, x1, y1), colours);
  }

  radial(x: number, y: number, radius: number, ...colours: Colour[]): CanvasGradient {
    return withStops(this.context.createRadialGradient(x, y, 0, x, y, radius), colours);
  }

  box(x: number, y: number, width: number, height: number, corners: number | number[], ...style: Style): void {
    this.context.beginPath();
    if (corners === 0) this.context.rect(x, y, width, height);
    else this.context.roundRect(x, y, width, height, corners);
    this.finish(style);
  }

  disc(x: number, y: number, radius: number, ...style: Style): void {
    this.oval(x, y, radius, radius, ...style);
  }

  oval(x: number, y: number, across: number, down: number, ...style: Style): void {
    this.context.beginPath();
    this.context.ellipse(x, y, across, down, 0, 0, TURN);
    this.finish(style);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, edge: Ink, width = 1): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, from, to);
    this.finish([null, edge, width]);
  }

  poly(corners: readonly Corner[], ...style: Style): void {
    this.context.beginPath();
    for (const [x, y] of corners) this.context.lineTo(x, y);
    this.context.closePath();
    this.finish(style);
  }

  line(x0: number, y0: number, x1: number, y1: number, edge: Ink, width = 1): void {
    this.context.beginPath();
    this.context.moveTo(x0, y0);
    this.context.lineTo(x1, y1);
    this.finish([null, edge, width]);
  }

  /** Takes an SVG path's data. */
  path(data: string, ...style: Style): void {
    this.finish(style, new Path2D(data));
  }

  /** Light that adds to what is under it, and fades to nothing at its edge. */
  glow(x: number, y: number, radius: number, colour: number, strength = 0.8): void {
    if (!this.isLit) return;
    const fading = [1, 0.42, 0.14, 0.04, 0].map((share) => css(colour, strength * share));
    this.with({ globalCompositeOperation: 'lighter' }, () =>
      this.disc(x, y, radius, this.radial(x, y, radius, ...fading)),
    );
  }

  /** It is centred vertically on `y`. */
  text(words: string, x: number, y: number, type: Type): void {
    const { context } = this;
    const shown = type.isCaps ? words.toUpperCase() : words;
    setType(context, type);
    Object.assign(context, { textAlign: type.align ?? 'center', textBaseline: 'middle' });
    if (type.isOutlined)
      this.with({ strokeStyle: '#05080ed8', lineWidth: type.size / 4, lineJoin: 'round' }, () =>
        context.strokeText(shown, x, y, type.room),
      );
    context.fillStyle = styleOf(type.colour);
    context.fillText(shown, x, y, type.room);
  }

  /** Paints with its own origin, turn and size, and an opacity that multiplies the present one. */
  at({ x = 0, y = 0, rotation = 0, scale = 1, alpha = 1 }, paint: () => void): void {
    if (alpha <= 0 || scale <= 0) return;
    this.with({ globalAlpha: this.context.globalAlpha * Math.min(1, alpha) }, () => {
      this.context.translate(x, y);
      this.context.rotate(rotation);
      this.context.scale(scale, scale);
      paint();
    });
  }

  /** Paints twice, the second time flipped along that axis. */
  mirrored(paint: () => void, flipped: 'x' | 'y' = 'y'): void {
    paint();
    this.with({}, () => {
      this.context.scale(flipped === 'x' ? -1 : 1, flipped === 'y' ? -1 : 1);
      paint();
    });
  }

  /** `outline` paints one box, disc, oval or polygon, and `paint` stays inside it. */
  clipped(outline: () => void, paint: () => void): void {
    this.with({}, () => {
      outline();
      this.context.clip();
      paint();
    });
  }

  /** Each stroke casts a soft shadow, as if this far above what is under it. */
  raised(height: number, paint: () => void): void {
    // A canvas measures shadows in pixels, whatever its transform.
    const { a, b } = this.context.getTransform();
    const pixels = height * Math.hypot(a, b);
    const offset = { shadowOffsetX: pixels * 0.6, shadowOffsetY: pixels * 0.8 };
    this.with({ shadowColor: '#000b', shadowBlur: pixels * 1.5, ...offset }, paint);
  }

  /** Paints with these settings of the canvas, and then puts them back. */
  with(settings: Partial<Context>, paint: () => void): void {
    this.context.save();
    Object.assign(this.context, settings);
    paint();
    this.context.restore();
  }

  private finish([fill, edge, width = 1]: Style, path?: Path2D): void {
    const { context } = this;
    if (fill !== null) {
      context.fillStyle = styleOf(fill);
      if (path) context.fill(path);
      else context.fill();
    }
    if (edge === undefined || edge === null) return;
    context.strokeStyle = styleOf(edge);
    context.lineWidth = width;
    if (path) context.stroke(path);
    else context.stroke();
  }
}

function withStops(gradient: CanvasGradient, colours: Colour[]): CanvasGradient {
  colours.forEach((colour, place) =>
    gradient.addColorStop(place / (colours.length - 1), typeof colour === 'number' ? css(colour) : colour),
  );
  return gradient;
}
