import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { REROLL } from './positions';
import { openTv } from './system';
import { drawn, drawnOf, keysOf, pressEnter } from './table';

/** Plays what Enter starts at 50 ms a frame, and gives the name of everything that the table drew meanwhile. */
async function namesDrawnAfterEnter(page: Page) {
  const names = await page.locator('canvas').evaluateHandle((canvas) => {
    const names = new Set<string>();
    let now = performance.now();
    performance.now = () => now;
    const look = () => {
      now += 50;
      for (const name of Object.keys(canvas.positions())) names.add(name);
      requestAnimationFrame(look);
    };
    look();
    return names;
  });
  await pressEnter(page);
  return names.evaluate((names) => [...names]);
}

test('the dice of a resumed attack lie clear of the ships, on the TV too, and stay through a reroll', async ({
  resume,
}) => {
  const { app, page } = await resume(REROLL, { size: [1280, 720] });
  await expect.poll(() => keysOf(page, 'picked')).toEqual(['picked:red:2']);
  const [dice, ships] = [await drawnOf(page, 'die'), await drawnOf(page, 'ship')];
  expect(Object.keys(dice)).toEqual(['die:red:0', 'die:red:1', 'die:red:2', 'die:green:0', 'die:green:1']);
  const clear = await page.locator('.table-area').boundingBox();
  for (const { x, y } of Object.values(dice)) {
    expect(Math.min(x - clear.x, y - clear.y, clear.x + clear.width - x, clear.y + clear.height - y)).toBeGreaterThan(
      25,
    );
    for (const ship of Object.values(ships)) expect(Math.hypot(x - ship.x, y - ship.y)).toBeGreaterThan(50);
  }

  await pressEnter(page);
  expect((await drawn(page))['die:red:0']).toEqual(dice['die:red:0']);
  const tv = await openTv(app);
  await expect.poll(() => keysOf(tv, 'die')).toEqual(Object.keys(dice));
});

for (const motion of ['full', 'reduced'])
  test(`with ${motion} motion, the table shows what was cancelled, the crit and the kill`, async ({ resume }) => {
    const { page } = await resume(
      ({ trench }) =>
        trench({ wedge: { at: [700, 200, 0] }, 'academy-9': { at: [810, 200, 180] } })
          .fight('wedge')
          .dice({ red: ['hit', 'hit', 'hit', 'crit'], green: ['blank', 'evade'] }),
      { settings: { pace: 'fast', motion } },
    );
    const names = await namesDrawnAfterEnter(page);
    expect(names.filter((name) => name.startsWith('cancelled:'))).toEqual(['cancelled:red:0', 'cancelled:green:1']);
    expect(names).toEqual(expect.arrayContaining(['die:red:3', 'dice:bottom', 'note', 'crit', 'headline']));
    expect(await keysOf(page, 'die')).toEqual([]);
  });
