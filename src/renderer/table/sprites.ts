import type { Point } from '@shared/geometry/plane';
import { Container, Sprite, Texture } from 'pixi.js';
import { shadowOf, type Art } from './art';
import type { Size } from './camera';
import type { Textures } from './textures';

/** Where the art's origin goes, in the canvas's pixels. */
export interface Placing extends Point {
  /** Pixels for each of the art's units. */
  scale?: number;
  /** In radians, clockwise. */
  rotation?: number;
  alpha?: number;
  /** Its height above the table in pixels. It then casts the shadow of its own outline. */
  lift?: number;
  /** Multiplies its width, for a bolt or a card that turns over. */
  stretch?: number;
  /** It adds to what is under it, as light does. */
  isLight?: boolean;
  /** Under which `positions` reports it. */
  name?: string;
}

/** The art of one layer, stacked in the order that it is put. */
export class Sprites {
  readonly container = new Container<Sprite>();
  readonly positions = new Map<string, Point>();
  private count = 0;

  constructor(
    private readonly textures: Textures,
    private readonly screen: Size,
  ) {}

  begin(): void {
    this.count = 0;
    this.positions.clear();
  }

  put(art: Art, placing: Placing): void {
    const { x, y, scale = 1, rotation = 0, alpha = 1, lift, stretch = 1, isLight, name } = placing;
    if (name) this.positions.set(name, { x, y });
    if (lift) this.put(shadowOf(art), { x: x + lift * 0.6, y: y + lift * 0.8, scale, rotation, alpha, stretch });
    const [width, height] = [art.width * scale * Math.abs(stretch), art.height * scale];
    const [across, down] = rotation ? [(width + height) / 2, (width + height) / 2] : [width / 2, height / 2];
    const isInSight = x > -across && y > -down && x < this.screen.width + across && y < this.screen.height + down;
    if (!isInSight || alpha <= 0 || width <= 0) return;

    const painted = this.textures.of(art, scale * devicePixelRatio, stretch === 1 ? rotation : 0);
    const sprite = this.next();
    const size = scale / painted.density;
    // A copy is sharp, and quick, only on whole pixels of the screen.
    const snap = (length: number) => Math.round(length * devicePixelRatio) / devicePixelRatio;
    sprite.texture = painted.texture;
    sprite.position.set(snap(x), snap(y));
    sprite.scale.set(size * stretch, size);
    sprite.rotation = rotation - painted.rotation;
    sprite.alpha = Math.min(1, alpha);
    sprite.blendMode = isLight ? 'add' : 'normal';
  }

  end(): void {
    // On a plain canvas, PixiJS loses track of the blend mode if a pen follows a light. An unseen sprite puts it back.
    const last = this.container.children[this.count - 1];
    if (last?.blendMode === 'add') Object.assign(this.next(), { texture: last.texture, alpha: 0, blendMode: 'normal' });
    for (const spare of this.container.children.slice(this.count)) {
      spare.visible = false;
      spare.texture = Texture.EMPTY;
    }
  }

  private next(): Sprite {
    const sprite = this.container.children[this.count++] ?? this.container.addChild(new Sprite({ anchor: 0.5 }));
    sprite.visible = true;
    return sprite;
  }
}
