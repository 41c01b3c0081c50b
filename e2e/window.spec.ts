import fs from 'node:fs';
import path from 'node:path';
import type { ElectronApplication } from '@playwright/test';
import { seriousFaults } from './access';
import { expect, test } from './app';
import { menuItem, resize } from './system';
import { act, button, dialog, fromMenu, panel, settled, step } from './table';
import { newGame, playOne, playUntil } from './trench';

const itemOf = (app: ElectronApplication, id: string) =>
  app.evaluate(({ Menu }, item) => {
    const { enabled, checked } = Menu.getApplicationMenu()!.getMenuItemById(item)!;
    return { enabled, checked };
  }, id);

test('the menu goes places, runs the table, and undoes the game or the text, once', async ({ launch }) => {
  const { app, page } = await launch();
  expect(await itemOf(app, 'savePoints')).toMatchObject({ enabled: false });
  await menuItem(app, 'campaigns');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Campaigns');
  await page.keyboard.press('ControlOrMeta+n');
  await expect(page.getByLabel('Dice seed')).toBeVisible();
  await menuItem(app, 'home');
  await newGame(page);
  await expect.poll(() => itemOf(app, 'instant')).toMatchObject({ checked: true });
  expect(await itemOf(app, 'savePoints')).toMatchObject({ enabled: true });

  await playUntil(page, (kind) => kind === 'plan');
  await playOne(page);
  await playOne(page);
  const planned = await step(page);
  await act(page, () => menuItem(app, 'undo'));
  expect(await step(page)).toBe(planned - 1);
  await act(page, () => menuItem(app, 'redo'));
  await act(page, () => page.keyboard.press('ControlOrMeta+z'));
  expect(await step(page)).toBe(planned - 1);

  await menuItem(app, 'savePoints');
  const name = dialog(page, 'Save points').getByRole('textbox');
  const suggested = await name.inputValue();
  await name.pressSequentially('why?');
  await expect(name).toHaveValue(/why\?/);
  await menuItem(app, 'undo');
  await expect(name).toHaveValue(suggested);
  await page.keyboard.press('Escape');
  await settled(page);
  expect(await step(page)).toBe(planned - 1);

  await menuItem(app, 'suggest');
  await expect(panel(page).getByRole('status', { name: 'Suggestion' })).toBeVisible();
  await page.keyboard.press('?');
  await expect(dialog(page, 'Keyboard shortcuts')).toContainText(/(Ctrl|Cmd)\+N.*Ruler.*Build, mortgage/);
  expect(await seriousFaults(page)).toEqual([]);
});

test('the scale is held to what the window has room for, and it and the settings are remembered', async ({
  launch,
}) => {
  const first = await launch({ size: [1440, 900] });
  const zoomOf = ({ page }) => expect.poll(() => page.evaluate(() => Math.round(devicePixelRatio * 100)));
  await button(first.page, 'Settings').click();
  const settings = dialog(first.page, 'Settings');
  await settings.getByLabel('Fast').check();
  await settings.getByLabel('Reduced').check();
  await settings.getByLabel('Volume').fill('0.2');
  await expect(settings.getByLabel('150%')).toBeDisabled();
  expect(await seriousFaults(first.page)).toEqual([]);
  await button(first.page, 'Close').click();
  await expect(button(first.page, 'Settings')).toBeFocused();

  await first.page.keyboard.press('ControlOrMeta+=');
  await zoomOf(first).toBe(110);
  await menuItem(first.app, 'scaleUp');
  await zoomOf(first).toBe(125);
  await menuItem(first.app, 'scaleUp');
  await expect(first.page.getByText('A larger interface needs a larger window.')).toBeVisible();
  await resize(first.app, [1100, 700]);
  await zoomOf(first).toBe(100);
  await first.app.close();

  const second = await launch({ size: [1440, 900] });
  await zoomOf(second).toBe(125);
  await second.page.keyboard.press('ControlOrMeta+,');
  await expect(second.page.getByLabel('Fast')).toBeChecked();
  await expect(second.page.getByLabel('Reduced')).toBeChecked();
  await expect(second.page.getByLabel('Volume')).toHaveValue('0.2');
  await menuItem(second.app, 'scaleReset');
  await zoomOf(second).toBe(100);
});

test('the window comes back where it was left, and on the screen if its display has gone', async ({
  launch,
  folder,
}) => {
  /** Gives where the window opened. */
  async function visit(moveTo?: object) {
    const { app, page } = await launch({ size: null });
    const window = await app.browserWindow(page);
    const bounds = await window.evaluate((opened) => opened.getBounds());
    const area = await app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
    if (moveTo) await window.evaluate((opened, place) => opened.setBounds(place), moveTo);
    await app.close();
    return { bounds, area };
  }
  const far = { x: 30_000, y: -9000, width: 1100, height: 700 };
  fs.writeFileSync(path.join(folder, 'window.json'), JSON.stringify({ bounds: far }));
  const left = { x: 60, y: 40, width: 1120, height: 680 };
  const { bounds, area } = await visit(left);
  expect(bounds).toMatchObject({ x: area.x + Math.floor((area.width - 1100) / 2), width: 1100, height: 700 });
  expect((await visit()).bounds).toEqual(left);
});

test('the panels float over the table, and the top bar has room for eight long names', async ({ launch }) => {
  const { app, page } = await launch();
  await newGame(page, { seats: [4, 4] });
  await resize(app, [1280, 720]);
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(1280);
  const decision = await panel(page).boundingBox();
  const below = [decision.x + decision.width / 2, decision.y + decision.height + 5];
  expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).tagName, below)).toBe('CANVAS');

  await fromMenu(page, 'Change who plays');
  const seats = page.getByRole('dialog');
  for (let seat = 0; seat < 8; seat++) {
    await seats
      .getByLabel(/^Who holds/)
      .nth(seat)
      .selectOption('person');
    await seats
      .getByLabel(/^Name for/)
      .nth(seat)
      .fill(`Wilhelmina Featherstonehaugh ${seat}`);
  }
  await seats.locator('.primary').click();
  await expect(page.locator('.at-table li')).toHaveCount(8);
  await expect(page.locator('.at-table [aria-current]').first()).toBeVisible();
  const edges = await page
    .locator('.top-bar > div > :not(.at-table):visible, .phases, .at-table li')
    .evaluateAll((parts) =>
      parts.map((part) => part.getBoundingClientRect()).flatMap(({ left, right }) => [left, right]),
    );
  const inOrder = [...edges, 1280].map(Math.round);
  expect(inOrder).toEqual(inOrder.toSorted((one, other) => one - other));
});
