import type { Point } from '@shared/geometry/plane';
import { Container, Ticker, autoDetectRenderer, type Renderer } from 'pixi.js';
// The Content Security Policy forbids eval. Despite its name, this module is what removes the need for it.
import 'pixi.js/unsafe-eval';
import { Bitmaps } from './bitmaps';
import type { Size } from './camera';
import { FONT, Layer } from './layer';

const BACKGROUND = 0x0b0f16;

/** The canvas, which can say where each piece was last drawn. End-to-end tests find pieces by it. */
export type TableCanvas = HTMLCanvasElement & { positions?: () => Record<string, Point> };

let shared: Promise<Renderer> | undefined;

/** One renderer serves every game of the window's life, so that shared art is uploaded once. */
function sharedRenderer(): Promise<Renderer> {
  shared ??= (async () => {
    await Promise.all([400, 600].map((weight) => document.fonts.load(`${weight} 12px "${FONT}"`)));
    const renderer = await autoDetectRenderer({
      preference: ['webgl', 'canvas'],
      background: BACKGROUND,
      antialias: true,
      autoDensity: true,
      // WebGL that is only emulated is slower than a plain canvas.
      failIfMajorPerformanceCaveat: true,
      // Pointer input is plain DOM, and frames are drawn on demand, so nothing needs PixiJS's events or its clock.
      skipExtensionImports: true,
    });
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    return renderer;
  })();
  return shared;
}

/** A PixiJS canvas that fills its host and draws a frame only when told that something changed. */
export class Stage<Name extends string> {
  readonly canvas: TableCanvas;
  readonly layers: Record<Name, Layer>;
  private readonly root = new Container();
  private readonly observer = new ResizeObserver(() => this.drawNow());
  private readonly bitmaps?: Bitmaps;
  private frame = 0;

  static async create<Name extends string>(
    host: HTMLElement,
    names: readonly Name[],
    hooks: StageHooks<Name>,
  ): Promise<Stage<Name>> {
    return new Stage(await sharedRenderer(), host, names, hooks);
  }

  private constructor(
    private readonly renderer: Renderer,
    private readonly host: HTMLElement,
    names: readonly Name[],
    private readonly hooks: StageHooks<Name>,
  ) {
    if (renderer.name === 'canvas') this.bitmaps = new Bitmaps(renderer);
    this.layers = Object.fromEntries(names.map((name) => [name, new Layer(this.bitmaps)])) as Record<Name, Layer>;
    const layers = Object.values<Layer>(this.layers);
    this.root.addChild(...layers.map((layer) => layer.container));
    this.canvas = renderer.canvas as TableCanvas;
    this.canvas.dataset.renderer = renderer.name;
    this.canvas.positions = () => Object.fromEntries(layers.flatMap((layer) => layer.positions()));
    host.append(this.canvas);
    // Device pixels, so that moving to a denser screen counts as a resize too.
    this.observer.observe(host, { box: 'device-pixel-content-box' });
  }

  invalidate(): void {
    this.frame ||= requestAnimationFrame(() => this.drawNow());
  }

  destroy(): void {
    cancelAnimationFrame(this.frame);
    this.observer.disconnect();
    if (this.canvas.parentElement === this.host) this.canvas.remove();
    for (const layer of Object.values<Layer>(this.layers)) layer.destroy();
    this.root.destroy();
    this.bitmaps?.destroy();
  }

  private drawNow(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const { renderer, host } = this;
    const size = { width: host.clientWidth, height: host.clientHeight };
    if (size.width === 0 || size.height === 0) return;
    try {
      const isResized =
        Math.abs(renderer.screen.width - size.width) >= 1 || Math.abs(renderer.screen.height - size.height) >= 1;
      if (isResized || renderer.resolution !== devicePixelRatio)
        renderer.resize(size.width, size.height, devicePixelRatio);
      const layers = Object.values<Layer>(this.layers);
      for (const layer of layers) layer.begin();
      this.hooks.draw(this.layers, size);
      for (const layer of layers) layer.end();
      this.bitmaps?.sweep();
      renderer.render(this.root);
    } catch (error) {
      this.hooks.onError(error);
    }
  }
}

export interface StageHooks<Name extends string> {
  draw: (layers: Record<Name, Layer>, size: Size) => void;
  onError: (error: unknown) => void;
}
