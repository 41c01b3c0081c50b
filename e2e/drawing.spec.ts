// Still art is kept as bitmaps, which must never be out of date or leave a gap.
import type { ElectronApplication, Page } from '@playwright/test';
import { expect, test } from './app';
import * as monopoly from './monopoly';
import { FOR_SALE } from './positions';
import { prepare } from './staging';
import { menuItem, openTv } from './system';
import { button, concede, drawn, keysOf, pressEnter, settled } from './table';
import { openGame } from './tampering';
import { COMPUTERS_ONLY, newGame } from './trench';

/** Keeps the canvas as it is, has the table drawn from nothing, and counts the pixels that clearly differ. */
async function stalePixels(page: Page) {
  await page.mouse.move(0, 0);
  await drawn(page);
  const canvas = page.locator('.canvas-host canvas');
  const pixels = (element) => element.getContext('2d').getImageData(0, 0, element.width, element.height).data;
  const before = await canvas.evaluateHandle(pixels);
  for (const by of [2, 0]) {
    await page.locator('.canvas-host').evaluate((host, pixels) => (host.style.right = `${pixels}px`), by);
    await drawn(page);
  }
  return (await canvas.evaluateHandle(pixels)).evaluate(
    (now, was) => now.filter((level, place) => !(Math.abs(level - was[place]) < 48)).length,
    before,
  );
}

test('the Trench Run looks at its end as it would if drawn afresh', async ({ launch }) => {
  const { page } = await launch();
  await newGame(page, { holders: COMPUTERS_ONLY });
  await button(page, 'Look at the table').click({ timeout: 100_000 });
  expect(await stalePixels(page)).toBe(0);
});

test('the board looks after purchases, and after a long pan, as it would if drawn afresh', async ({ resume }) => {
  const { page } = await resume(FOR_SALE);
  await monopoly.playUntilAsked(page, 'Vader', 'buy');
  await pressEnter(page);
  expect(await keysOf(page, 'owner')).not.toEqual([]);
  expect(await stalePixels(page)).toBe(0);

  for (let step = 0; step < 3; step++) await button(page, 'Zoom in').click();
  const before = (await drawn(page))['space:20'];
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(900, 650, { steps: 8 });
  await page.mouse.up();
  expect((await drawn(page))['space:20']).toEqual({ x: before.x + 500, y: before.y + 450 });
  expect(await stalePixels(page)).toBe(0);
});

/** Notes how the canvas looks on the screen. Gives a way to ask what share of its pixels has clearly changed since. */
async function noteLook(app: ElectronApplication, page: Page, selector = '.canvas-host') {
  const window = await app.browserWindow(page);
  const capture = async () => {
    const box = await page.locator(selector).evaluate(async (element) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x, y, width, height].map((length) => Math.floor(length * devicePixelRatio));
    });
    return window.evaluateHandle(
      async (shown, [x, y, width, height]) => (await shown.capturePage({ x, y, width, height })).toBitmap(),
      box,
    );
  };
  const before = await capture();
  return async () =>
    (await capture()).evaluate(
      (now, was) => now.filter((level, place) => !(Math.abs(level - was[place]) < 48)).length / now.length,
      before,
    );
}

/** Takes the table's WebGL context away, as sleep or a driver reset does. Gives the way to hand it back. */
async function loseContext(page: Page) {
  const extension = await page.locator('canvas').evaluateHandle(async (canvas) => {
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    extension.loseContext();
    await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
    return extension;
  });
  return () => extension.evaluate((lost) => lost.restoreContext());
}

const drawnBy = (page: Page, renderer: string) =>
  expect(page.locator('canvas')).toHaveAttribute('data-renderer', renderer);

test('both tables and the TV come back after WebGL is lost, and play on without it meanwhile', async ({
  launch,
  folder,
}) => {
  const board = prepare(folder, FOR_SALE);
  const { app, page } = await launch({ renderer: 'webgl' });
  test.skip(
    !(await page.evaluate(() => !!document.createElement('canvas').getContext('webgl2'))),
    'There is no WebGL.',
  );
  await newGame(page);
  await settled(page);
  await page.mouse.move(0, 0);
  await drawnBy(page, 'webgl');
  const surfaceChange = await noteLook(app, page);
  await (
    await loseContext(page)
  )();
  await expect.poll(surfaceChange).toBe(0);

  await menuItem(app, 'home');
  const tv = await openTv(app);
  await openGame(page, board);
  await page.mouse.move(0, 0);
  await Promise.all(
    [page, tv].map(async (shown) => {
      await drawnBy(shown, 'webgl');
      const change = await noteLook(app, shown);
      const restore = await loseContext(shown);
      await drawnBy(shown, 'canvas');
      // The two smooth their edges differently. A blank table differs far more.
      await expect.poll(change).toBeLessThan(0.015);
      await restore();
      await drawnBy(shown, 'webgl');
      await expect.poll(change).toBe(0);
    }),
  );

  const before = await drawn(page);
  await loseContext(page);
  await pressEnter(page);
  await drawnBy(page, 'canvas');
  expect(await drawn(page)).not.toEqual(before);
});

test('the plain canvas and the finale are drawn again when they come back blank', async ({ launch }) => {
  const { app, page } = await launch();
  async function comesBack(selector: string) {
    await page.mouse.move(0, 0);
    const change = await noteLook(app, page, selector);
    // A page has no way to lose a plain canvas, so this does to it what Chromium would.
    await page.locator(selector).evaluate((canvas) => canvas.getContext('2d').reset());
    expect(await change()).toBeGreaterThan(0.005);
    await page.locator(selector).dispatchEvent('contextrestored');
    await expect.poll(change).toBe(0);
  }
  await newGame(page);
  await settled(page);
  await comesBack('.canvas-host canvas');

  await concede(page, /Rebels/);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  // With the clock stopped, the finale stays.
  await page.evaluate(() => (performance.now = () => 0));
  await button(page, 'Watch the finale').click();
  await comesBack('.finale canvas');
});

test('with no game to continue, Home loads no PixiJS until a table is opened', async ({ launch }) => {
  const { page } = await launch();
  const session = await page.context().newCDPSession(page);
  const scripts: string[] = [];
  session.on('Debugger.scriptParsed', ({ scriptId, url }) => url.endsWith('.js') && scripts.push(scriptId));
  await session.send('Debugger.enable');
  const mentions = async () => {
    const found = scripts.map((scriptId) => session.send('Debugger.searchInContent', { scriptId, query: 'PixiJS' }));
    return (await Promise.all(found)).flatMap(({ result }) => result).length;
  };
  expect(await mentions()).toBe(0);
  await button(page, 'Quick game: Trench Run').click();
  await expect(page.locator('.canvas-host canvas')).toBeVisible();
  expect(await mentions()).toBeGreaterThan(0);
});
