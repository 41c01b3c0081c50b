// What the window draws with. Sleep or a driver reset can take a canvas's context, and all that was drawn with it.
import { Ticker, autoDetectRenderer, type Renderer, type RendererPreference } from 'pixi.js';
// The Content Security Policy forbids eval. Despite its name, this module is what removes the need for it.
import 'pixi.js/unsafe-eval';
import { FONT } from './painter';

const BACKGROUND = 0x0b0f16;
/** Chromium tries once a second to restore WebGL. */
const WAIT_FOR_WEBGL_MS = 2500;

/** A stage, which must throw away what it has drawn and start again whenever the renderer changes. */
export interface Redrawable {
  discard(): void;
  drawWith(renderer: Renderer): void;
}

export const isLost = (renderer: Renderer): boolean => 'gl' in renderer && renderer.gl.isContextLost();

async function create(preference: RendererPreference[]): Promise<Renderer> {
  const renderer = await autoDetectRenderer({
    preference,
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
}

/** WebGL whenever it works, and a plain canvas whenever it does not. */
export class Renderers {
  readonly stages = new Set<Redrawable>();
  current: Renderer;
  private fallback?: Promise<Renderer>;

  constructor(best: Renderer) {
    this.current = this.watched(best);
    let timer: number | undefined;
    // PixiJS listens too, and first: it asks for the context back, and then sets it up again.
    best.canvas.addEventListener('webglcontextlost', () => {
      // Chromium paints a lost canvas white.
      best.canvas.style.opacity = '0';
      timer = window.setTimeout(() => void this.fallBackFrom(best), WAIT_FOR_WEBGL_MS);
    });
    best.canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(timer);
      best.canvas.style.opacity = '';
      this.use(best);
    });
  }

  private async fallBackFrom(lost: Renderer): Promise<void> {
    const plain = await (this.fallback ??= create(['canvas']).then((renderer) => this.watched(renderer)));
    if (isLost(lost)) this.use(plain);
  }

  /** A plain canvas may be on the GPU too. It always comes back, but blank. */
  private watched(renderer: Renderer): Renderer {
    renderer.canvas.addEventListener('contextrestored', () => renderer === this.current && this.use(renderer));
    return renderer;
  }

  private use(renderer: Renderer): void {
    for (const stage of this.stages) stage.discard();
    this.current = renderer;
    for (const stage of this.stages) stage.drawWith(renderer);
  }
}

let shared: Promise<Renderers> | undefined;

/** One set serves every game that the window opens, so that shared art is uploaded once. */
export const sharedRenderers = (): Promise<Renderers> =>
  (shared ??= (async () => {
    await document.fonts.load(`12px "${FONT}"`);
    // WebGL can go between PixiJS's test for it and its first use.
    return new Renderers(await create(['webgl', 'canvas']).catch(() => create(['canvas'])));
  })());
