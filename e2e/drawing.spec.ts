// Still art is kept as bitmaps, which must never be out of date or leave a gap.
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import * as monopoly from './monopoly';
import { button, drawn, keysOf } from './table';
import { COMPUTERS_ONLY, newGame } from './trench';
import { fixSeed } from './tampering';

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
  await newGame(page, { seed: 3, holders: COMPUTERS_ONLY });
  await button(page, 'Look at the table').click({ timeout: 100_000 });
  expect(await stalePixels(page)).toBe(0);
});

test('the board looks after purchases, and after a long pan, as it would if drawn afresh', async ({ launch }) => {
  const { page } = await launch();
  await monopoly.newGame(page, { seed: 3, players: { luke: 'Ada', vader: null } });
  await monopoly.playSome(page, 8);
  expect(await keysOf(page, 'owner')).not.toEqual([]);
  expect(await stalePixels(page)).toBe(0);

  for (let step = 0; step < 3; step++) await button(page, 'Zoom in').click();
  const before = (await drawn(page))['cell:20'];
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(900, 650, { steps: 8 });
  await page.mouse.up();
  expect((await drawn(page))['cell:20']).toEqual({ x: before.x + 500, y: before.y + 450 });
  expect(await stalePixels(page)).toBe(0);
});

test('Home loads no PixiJS until a table is opened', async ({ launch }) => {
  const { app, page } = await launch();
  await fixSeed(app, 1);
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
