import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { OPEN_SKY } from './positions';
import { button, drawn, drawnOf } from './table';
import { playUntil, setDial } from './trench';

/** Turrets A and B stand 400 mm apart. */
async function smallShipWidth(page: Page) {
  const { 'ship:turret-a': a, 'ship:turret-b': b } = await drawn(page);
  return (Math.abs(a.y - b.y) / 400) * 40;
}

test('the camera follows, gives way to a hand, shows the whole table and comes back', async ({ resume }) => {
  const { page } = await resume(OPEN_SKY, { holders: { imperials: null }, size: [1600, 900] });
  await playUntil(page, (kind) => kind === 'plan');
  const area = await page.locator('.table-area').boundingBox();
  const middle = { x: area.x + area.width / 2, y: area.y + area.height / 3 };
  const following = button(page, /^Follow/);
  const places = () => drawnOf(page, 'ship');
  await expect(following).toHaveText('Following the action');
  expect(await smallShipWidth(page)).toBeGreaterThanOrEqual(48);

  await page.keyboard.press('f');
  expect(await smallShipWidth(page)).toBeLessThan(30);
  for (const { x, y } of Object.values(await places()))
    expect([x > area.x && x < area.x + area.width, y > area.y && y < area.y + area.height]).toEqual([true, true]);
  await page.keyboard.press('f');
  const followed = await places();
  expect(await smallShipWidth(page)).toBeGreaterThanOrEqual(48);

  for (const { x, y } of Object.values(followed)) await page.mouse.move(x, y);
  await page.mouse.move(middle.x, middle.y);
  expect(await places(), 'pointing never moves it').toEqual(followed);

  const { minimap } = await drawn(page);
  await page.mouse.click(minimap.x, minimap.y);
  await expect(following).toHaveText('Follow the action');
  const { 'ship:turret-c': above, 'ship:turret-d': below, 'marker:gold-4': marker } = await drawn(page);
  expect(Math.abs((above.x + below.x) / 2 - middle.x), 'they stand 100 mm from the middle').toBeLessThan(180);
  expect(marker.x).toBeLessThan(area.x + 40);
  await following.click();
  expect(await places()).toEqual(followed);

  await page.mouse.move(minimap.x, minimap.y);
  await page.mouse.down();
  await page.mouse.move(minimap.x + 90, minimap.y, { steps: 3 });
  await page.mouse.up();
  expect((await drawn(page)).port.x).toBeLessThan(area.x + area.width);
  await setDial(page, 'straight-2');
  await expect(following, 'the next ship to plan is out of sight').toHaveText('Following the action');
});
