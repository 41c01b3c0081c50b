// One layer of the table. It is drawn afresh each frame, in screen pixels, so that it stays sharp at any zoom.
import type { Point } from '@shared/geometry/plane';
import { Container, Graphics, Text, type GraphicsContext } from 'pixi.js';
import { Backdrop, type Patches } from './backdrop';
import type { Bitmaps } from './bitmaps';
import type { Box } from './boxes';
import type { Art } from './art';
import { FONT } from './painter';
import type { Placing, Sprites } from './sprites';
import { STAMP_SIZE } from './stamps';

export interface Stamp extends Point {
  rotation?: number;
  /** Its width in pixels. */
  size: number;
  alpha?: number;
}

export interface Lettering {
  colour: number;
  size?: number;
  bold?: boolean;
  /** A dark edge, for text over scenery. */
  outlined?: boolean;
  /** 0 is left, 0.5 centred and 1 right. */
  align?: number;
  /** The width at which it breaks into lines. */
  wrap?: number;
}

/** Keeps the things drawn last frame by key, and frees those that this frame does not draw again. */
class Pool<Item extends Container> {
  readonly container = new Container();
  private kept = new Map<string, Item>();
  private used = new Map<string, Item>();

  take(key: string, make: () => Item): Item {
    const item = this.used.get(key) ?? this.kept.get(key) ?? this.container.addChild(make());
    this.kept.delete(key);
    this.used.set(key, item);
    return item;
  }

  sweep(): void {
    for (const item of this.kept.values()) item.destroy();
    [this.kept, this.used] = [this.used, new Map<string, Item>()];
  }

  get items(): ReadonlyMap<string, Item> {
    return this.kept;
  }
}

/** From the bottom up: a backdrop, lines and fills, ready-made art, and text. */
export class Layer {
  readonly pen = new Graphics();
  private readonly stamps = new Pool<Graphics>();
  private readonly texts = new Pool<Text>();
  /** How often this frame has written each text so far, since every copy needs its own place in the pool. */
  private readonly copies = new Map<string, number>();
  readonly container = new Container({ children: [this.pen, this.stamps.container, this.texts.container] });
  private scenery?: Backdrop<Layer>;

  /** `bitmaps` is given where the renderer is a plain canvas. */
  constructor(
    private readonly bitmaps?: Bitmaps,
    private readonly sprites?: Sprites,
  ) {
    if (sprites) this.container.addChild(sprites.container);
  }

  /** Art lies over the pen's lines, in the order that it is put. */
  put(art: Art, placing: Placing): void {
    this.sprites?.put(art, placing);
  }

  begin(): void {
    this.pen.clear();
    this.sprites?.begin();
    this.copies.clear();
  }

  /**
   * Scenery within `bounds`. `draw` is called again only if their size or the key changes, so the key must
   * cover all that it shows. Once a layer has a backdrop, call this in every frame.
   */
  backdrop(key: string, bounds: Box, draw: (layer: Layer) => void, patches?: Patches<Layer>): void {
    if (!this.scenery) {
      this.scenery = new Backdrop(new Layer(), new Layer(), this.bitmaps);
      this.container.addChildAt(this.scenery.container, 0);
    }
    this.scenery.show(key, bounds, draw, patches);
  }

  destroy(): void {
    this.scenery?.destroy();
    // Destroyed without options, a pen frees its geometry. The stamps' geometry is shared, and stays.
    this.pen.destroy();
    this.container.destroy({ children: true });
  }

  end(): void {
    this.sprites?.end();
    this.stamps.sweep();
    this.texts.sweep();
  }

  stamp(key: string, art: GraphicsContext, { x, y, rotation = 0, size, alpha = 1 }: Stamp): void {
    const scale = size / STAMP_SIZE;
    const stamp = this.stamps.take(key, () => new Graphics(art));
    const bitmap = this.bitmaps?.of(art, { rotation, scale, alpha });
    if (stamp.context !== (bitmap ?? art)) stamp.context = bitmap ?? art;
    stamp.position.set(this.bitmaps?.snap(x) ?? x, this.bitmaps?.snap(y) ?? y);
    stamp.scale.set(bitmap ? 1 : scale);
    stamp.rotation = bitmap ? 0 : rotation;
    stamp.alpha = bitmap ? 1 : alpha;
  }

  /** The text is centred vertically on `at`. It is returned so that it can be measured or moved. */
  write(
    words: string,
    at: Point,
    { colour, size = 11, bold = true, outlined = false, align = 0.5, wrap }: Lettering,
  ): Text {
    const look = [words, colour, size, bold, outlined, align, wrap].join('|');
    const copy = this.copies.get(look) ?? 0;
    this.copies.set(look, copy + 1);
    const text = this.texts.take(`${copy}|${look}`, () => {
      const edge = outlined ? { stroke: { color: 0x0b0f16, width: 3, join: 'round' as const } } : {};
      const lines = wrap
        ? {
            wordWrap: true,
            wordWrapWidth: wrap,
            lineHeight: Math.round(size * 1.12),
            align: align === 0.5 ? ('center' as const) : ('left' as const),
          }
        : {};
      return new Text({
        text: words,
        roundPixels: true,
        style: {
          fontFamily: [FONT, 'sans-serif'],
          fontSize: size,
          fontWeight: bold ? '600' : '400',
          fill: colour,
          ...edge,
          ...lines,
        },
      });
    });
    text.anchor.set(align, 0.5);
    text.position.set(Math.round(at.x), Math.round(at.y));
    // Whoever wrote it in the last frame may have hidden, faded or squeezed it.
    Object.assign(text, { visible: true, alpha: 1, scale: 1 });
    return text;
  }

  /** Where each stamp of the last frame is, by key. */
  positions(): [string, Point][] {
    const own = [...this.stamps.items].map(([key, { x, y }]): [string, Point] => [key, { x, y }]);
    return [...(this.scenery?.positions() ?? []), ...own, ...(this.sprites?.positions ?? [])];
  }
}
