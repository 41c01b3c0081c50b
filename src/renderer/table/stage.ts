import type { Point } from '@shared/geometry/plane';
import { Container, GlobalResourceRegistry, Ticker, type Renderer } from 'pixi.js';
import { afterAnswer, isAnswering } from '../client/answer-first';
import type { Size } from './camera';
import { Layer } from './layer';
import { Textures } from './textures';
import type { Box } from './boxes';
import { isLost, type Redrawable, type Renderers } from './renderer';

/** The canvas can say where each piece was last drawn, for a lesson's ring. It has `data-still` while no frame is due. */
export type TableCanvas = HTMLCanvasElement & { positions?: () => Record<string, Point> };

/** How long a frame may spend on painting new art. The first has no limit, and one that answers a click has no time. */
const PAINTING_MS = 6;

/** All of a stage that belongs to one renderer. */
function surfaceOf<Name extends string>(renderer: Renderer, host: HTMLElement, names: readonly Name[]) {
  const textures = new Textures(renderer.name === 'canvas');
  const layers = Object.fromEntries(names.map((name) => [name, new Layer(textures, renderer.screen)])) as Record<
    Name,
    Layer
  >;
  const stack = Object.values<Layer>(layers);
  const root = new Container({ children: stack.map((layer) => layer.container) });
  const canvas = renderer.canvas as TableCanvas;
  canvas.dataset.renderer = renderer.name;
  canvas.positions = () => Object.fromEntries(stack.flatMap((layer) => [...layer.positions]));
  canvas.removeAttribute('data-still');
  host.append(canvas);
  return { renderer, textures, layers, stack, root, canvas };
}

/** A PixiJS canvas that fills its host and draws a frame only when told that something changed. */
export class Stage<Name extends string> implements Redrawable {
  private surface: ReturnType<typeof surfaceOf<Name>>;
  private readonly observer = new ResizeObserver(() => this.measure());
  private size: Size = { width: 0, height: 0 };
  private clear: Box = { x: 0, y: 0, ...this.size };
  private frame = 0;
  private isBlank = true;

  constructor(
    private readonly renderers: Renderers,
    private readonly host: HTMLElement,
    /** The part of the host that no panel covers. */
    private readonly opening: HTMLElement,
    private readonly names: readonly Name[],
    private readonly hooks: StageHooks<Name>,
  ) {
    this.surface = surfaceOf(renderers.current, host, names);
    renderers.stages.add(this);
    // Device pixels, so that moving to a denser screen counts as a resize too. Safari has none.
    const hasDevicePixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    this.observer.observe(host, { box: hasDevicePixels ? 'device-pixel-content-box' : 'content-box' });
    this.observer.observe(opening);
  }

  invalidate(): void {
    if (this.renderers.stages.has(this)) this.frame ||= requestAnimationFrame(() => this.drawNow());
  }

  destroy(): void {
    cancelAnimationFrame(this.frame);
    this.observer.disconnect();
    this.renderers.stages.delete(this);
    this.discard();
    // PixiJS's pooled batches remember every texture that they have ever drawn.
    if (this.renderers.stages.size === 0) GlobalResourceRegistry.release();
  }

  discard(): void {
    const { canvas, stack, root, textures } = this.surface;
    if (canvas.parentElement === this.host) canvas.remove();
    for (const layer of stack) layer.destroy();
    root.destroy();
    textures.destroy();
  }

  drawWith(renderer: Renderer): void {
    this.surface = surfaceOf(renderer, this.host, this.names);
    this.isBlank = true;
    this.drawNow();
  }

  /** Only when a size changes, since asking in a frame would make the page lay itself out early. */
  private measure(): void {
    const [host, { x, y, width, height }] = [this.host.getBoundingClientRect(), this.opening.getBoundingClientRect()];
    this.size = { width: this.host.clientWidth, height: this.host.clientHeight };
    // A TV in a browser is magnified by a transform, which scales these boxes and not the canvas.
    const magnified = host.width / this.host.offsetWidth;
    const zoom = Math.abs(magnified - 1) > 0.01 ? magnified : 1;
    this.clear = { x: (x - host.x) / zoom, y: (y - host.y) / zoom, width: width / zoom, height: height / zoom };
    this.drawNow();
  }

  private drawNow(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const { renderer, layers, stack, root, textures, canvas } = this.surface;
    const { size, clear } = this;
    if (size.width === 0 || size.height === 0 || isLost(renderer)) return;
    try {
      const isResized =
        Math.abs(renderer.screen.width - size.width) >= 1 || Math.abs(renderer.screen.height - size.height) >= 1;
      if (isResized || renderer.resolution !== devicePixelRatio)
        renderer.resize(size.width, size.height, devicePixelRatio);
      textures.beginFrame(this.isBlank ? Infinity : isAnswering() ? 0 : PAINTING_MS);
      this.isBlank = false;
      for (const layer of stack) layer.begin();
      const isMoving = this.hooks.draw(layers, size, clear);
      for (const layer of stack) layer.end();
      // PixiJS frees what it no longer needs by this clock, which is stopped so that a still table draws nothing.
      Ticker.system.update();
      renderer.render(root);
      const isSoft = textures.endFrame(renderer.canvas.width * renderer.canvas.height);
      const isStill = canvas.toggleAttribute('data-still', !isMoving && !isSoft);
      if (!isStill) afterAnswer(() => this.invalidate());
    } catch (error) {
      // If the context was lost during this frame, it is drawn again when the context returns.
      if (!isLost(renderer)) this.hooks.onError(error);
    }
  }
}

export interface StageHooks<Name extends string> {
  /** `clear` is the part of the canvas that no panel covers. Gives true to be drawn again in the next frame. */
  draw: (layers: Record<Name, Layer>, size: Size, clear: Box) => boolean;
  onError: (error: unknown) => void;
}
