// Starts the built app in real Electron, with saved games in a folder of the test's own.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';
import { listenTo, printEvidence, watchErrors, type Watched } from './evidence';
import { prepare, type Position, type Seating } from './staging';
import { resize } from './system';
import { continueGame } from './table';

const ROOT = path.resolve(import.meta.dirname, '..');

/** Software WebGL works with or without a GPU. With no GPU and no WebGL, PixiJS draws on a plain canvas. */
export const RENDERER_FLAGS = {
  webgl: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  canvas: ['--disable-gpu', '--disable-software-rasterizer'],
};

export interface LaunchOptions {
  renderer?: keyof typeof RENDERER_FLAGS;
  /** With null, the window keeps the size that the app gave it. */
  size?: [number, number] | null;
  flags?: string[];
  /** Another computer's saves. */
  saves?: string;
  /** Sits through the moment in which a new decision takes no press, as a person does. */
  isPatient?: boolean;
}

/** A test reads the screen at once, so the timer that gives a person time to do so is run to its end. */
export function skipHolds() {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...parts) {
    const animation = animate.apply(this, parts);
    if (animation.id === 'unseen') animation.finish();
    return animation;
  };
}

/** Quick games, rematches and branches draw their own seeds. A failure must come again when its test is run again. */
function fixSeeds() {
  let drawn = 0;
  process.getBuiltinModule('crypto').randomInt = () => (drawn += 1000);
  process.getBuiltinModule('module').syncBuiltinESMExports();
}

/** Tests listen on the loopback address only, so that is all that the app finds. */
function hideNetworks() {
  const os = process.getBuiltinModule('os');
  const all = os.networkInterfaces();
  const loopback = Object.entries(all).filter(([, addresses]) => addresses.every(({ internal }) => internal));
  os.networkInterfaces = () => Object.fromEntries(loopback);
}

/** Tests share a display. Its real pointer would end a hover whenever another test's window came or went over it. */
function ignoreRealPointer({ app, BrowserWindow }) {
  for (const window of BrowserWindow.getAllWindows()) window.setIgnoreMouseEvents(true);
  app.on('browser-window-created', (_event, window) => window.setIgnoreMouseEvents(true));
}

/**
 * A busy main process can collect an evaluation's result before the inspector has read it. So each result is kept
 * there, and asked for again if that happens. The function itself runs only once.
 */
export function keepResults(app: ElectronApplication) {
  const evaluate = app.evaluate.bind(app);
  let calls = 0;
  app.evaluate = async (run, argument) => {
    const call = { id: calls++, source: String(run), argument };
    const once = (electron, { id, source, argument }) => {
      const results = (globalThis.testResults ??= new Map());
      if (!results.has(id)) results.set(id, (0, eval)(`(${source})`)(electron, argument));
      return results.get(id);
    };
    for (let tries = 1; ; tries++) {
      try {
        return await evaluate(once, call);
      } catch (error) {
        if (tries === 5 || !String(error).includes('garbage collected')) throw error;
      }
    }
  };
}

export interface Running {
  app: ElectronApplication;
  page: Page;
}

export const test = base.extend<{
  folder: string;
  launch: (options?: LaunchOptions) => Promise<Running>;
  resume: (position: Position, options?: LaunchOptions & Seating) => Promise<Running>;
  pageErrors: string[];
  watch: (app: Watched & { stop: () => unknown }) => void;
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'yavin-e2e-'));
    await use(folder);
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  /** Every test fails if the page logs an error, unless it takes the error out of this list. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  pageErrors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors).toEqual([]);
  },

  /** Each app is stopped after the test. If that failed, what the app showed and said is printed first. */
  watch: async ({ folder, pageErrors }, use, testInfo) => {
    const apps = [];
    await use((app) => void apps.push(app));
    if (testInfo.errors.length > 0 || pageErrors.length > 0) await printEvidence(apps, pageErrors, folder);
    for (const { stop } of apps) await stop();
  },

  launch: async ({ folder, pageErrors, watch }, use) => {
    await use(
      async ({ renderer = 'canvas', size = [1280, 720], flags = [], saves = folder, isPatient = false } = {}) => {
        const app = await _electron.launch({
          executablePath: process.env.ELECTRON_EXEC_PATH,
          args: [ROOT, `--user-data-dir=${saves}`, ...RENDERER_FLAGS[renderer], ...flags],
        });
        watch({ pages: () => app.windows(), said: listenTo(app.process()), stop: () => app.close().catch(() => {}) });
        const page = await app.firstWindow();
        page.setDefaultTimeout(20_000);
        watchErrors(page, pageErrors);
        app.on('window', (tv) => watchErrors(tv, pageErrors));
        keepResults(app);
        await app.evaluate(fixSeeds);
        await app.evaluate(hideNetworks);
        await app.evaluate(ignoreRealPointer);
        if (!isPatient) await Promise.all([page.addInitScript(skipHolds), page.evaluate(skipHolds)]);
        if (size) await resize(app, size);
        await page.waitForFunction(() => document.querySelector('#root h1'), null, { polling: 20 });
        return { app, page };
      },
    );
  },

  /** Launches the app, and continues a game that was saved at this position. */
  resume: async ({ folder, launch }, use) => {
    await use(async (position, options) => {
      prepare(folder, position, options);
      const running = await launch(options);
      await continueGame(running.page);
      return running;
    });
  },
});

export { expect };
