// One layer of the table. It is drawn afresh each frame, in the canvas's pixels, so that it stays sharp at any zoom.
import type { Point } from '@shared/geometry/plane';
import { Container, Graphics, Sprite, Texture } from 'pixi.js';
import { shadowOf, type Art } from './art';
import type { Size } from './camera';
import type { Painted, Textures } from './textures';

/** Where the art's origin goes. */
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

interface Shown extends Point {
  name?: string;
  art: Art;
  painted: Painted;
}

/** A key's first word says what kind of thing the art is. */
const kindOf = ({ key }: Art) => /^\w*/.exec(key)?.[0];

/** The pen's lines, and over them art in the order that it is put. */
export class Layer {
  readonly pen = new Graphics();
  private readonly sprites = new Container<Sprite>();
  readonly container = new Container({ children: [this.pen, this.sprites] });
  readonly positions = new Map<string, Point>();
  private shown: Shown[] = [];
  private shownBefore: Shown[] = [];
  private count = 0;

  constructor(
    private readonly textures: Textures,
    private readonly screen: Size,
  ) {}

  begin(): void {
    // Clearing even an empty pen makes PixiJS plan the whole frame again.
    if (this.pen.context.instructions.length > 0) this.pen.clear();
    [this.shownBefore, this.shown, this.count] = [this.shown, [], 0];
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

    const { textures } = this;
    const density = textures.density;
    const turn = stretch === 1 ? rotation : 0;
    const painted =
      textures.of(art, scale * density, turn) ??
      this.standIn(art, placing) ??
      // Opaque art that was left out would be a hole.
      (art.isOpaque ? textures.of(art, scale * density, turn, true) : undefined);
    if (!painted) return;
    this.shown.push({ x, y, name, art, painted });
    const [sprite, size] = [this.next(), scale / painted.density];
    sprite.texture = painted.texture;
    // A copy is sharp, and quick, only on whole pixels of the screen.
    sprite.position.set(Math.round(x * density) / density, Math.round(y * density) / density);
    sprite.scale.set(size * stretch, size);
    sprite.rotation = rotation - painted.rotation;
    sprite.alpha = Math.min(1, alpha);
    sprite.blendMode = isLight ? 'add' : 'normal';
  }

  end(): void {
    // On a plain canvas, PixiJS loses track of the blend mode if a pen follows a light. An unseen sprite puts it back.
    const last = this.sprites.children[this.count - 1];
    if (last?.blendMode === 'add') Object.assign(this.next(), { texture: last.texture, alpha: 0, blendMode: 'normal' });
    for (const spare of this.sprites.children.slice(this.count)) {
      spare.visible = false;
      spare.texture = Texture.EMPTY;
    }
  }

  destroy(): void {
    // Destroyed without options, a pen frees its geometry.
    this.pen.destroy();
    this.container.destroy({ children: true });
  }

  /** While art waits for its turn to be painted, what it replaces stays, so that nothing blinks. Any ground will do for ground. */
  private standIn(art: Art, { x, y, name }: Placing): Painted | undefined {
    const isAlike = (was: Shown) => kindOf(was.art) === kindOf(art);
    const isReplaced = (was: Shown) => (name ? was.name === name : was.x === x && was.y === y && isAlike(was));
    const fits = (was: Shown) =>
      !was.name && was.art.width === art.width && was.art.height === art.height && isAlike(was);
    const found =
      this.shownBefore.find(isReplaced) ?? (art.isOpaque && !name ? this.shownBefore.find(fits) : undefined);
    return found && this.textures.keep(found.painted);
  }

  private next(): Sprite {
    const sprite = this.sprites.children[this.count++] ?? this.sprites.addChild(new Sprite({ anchor: 0.5 }));
    sprite.visible = true;
    return sprite;
  }
}
