import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { asking, button, continueGame, keysOf, log, panel } from './table';
import { overhear } from './tampering';
import { HOT_SEAT, newGame, playUntil, setDial, tile } from './trench';

const curtain = (page: Page) => page.getByRole('dialog', { name: 'Planning curtain' });
const dialsShown = (page: Page, side: string) => page.locator(`.tile.${side} .dial-glyph`);

/** The ships whose dials an update tells of. */
const dialsIn = ({ view, aids }) => Object.keys({ ...view.dials, ...aids.dials });

test("with people on both sides, a curtain hides each side's dials from the other", async ({ launch }) => {
  const { page } = await launch();
  const lastUpdate = await overhear(page);
  await newGame(page, { holders: HOT_SEAT });
  await playUntil(page, (kind) => kind === 'curtain');
  await expect(curtain(page)).toContainText('Pass the screen to the Rebels');
  await expect(curtain(page)).toContainText('Bo: look away');

  await button(page, "Show the Rebels' table").click();
  await setDial(page, 'straight-3');
  await expect(dialsShown(page, 'rebels')).toHaveCount(1);
  expect(dialsIn(await lastUpdate())).toContain('gold-4');
  expect(await keysOf(page, 'ghost')).toContain('ghost:gold-4');

  await playUntil(page, (kind) => kind === 'curtain');
  await expect(curtain(page)).toContainText('Pass the screen to the Imperials');
  expect(dialsIn(await lastUpdate())).toEqual([]);
  expect(await keysOf(page, 'ghost')).toEqual([]);

  await page.keyboard.press('Enter');
  await expect(panel(page)).toContainText('Bo · TIE squad 1');
  await setDial(page, 'straight-2');
  await expect(dialsShown(page, 'imperials')).toHaveCount(1);
  await expect(dialsShown(page, 'rebels')).toHaveCount(0);
  await expect(log(page)).not.toContainText('straight');
  for (const ship of [...dialsIn(await lastUpdate()), ...(await keysOf(page, 'ghost'))])
    expect(ship).toMatch(/academy|black/);

  await playUntil(page, (kind) => kind === 'action');
  expect(dialsIn(await lastUpdate())).toEqual([]);
  await playUntil(page, (kind) => kind === 'curtain');
  await expect(page.locator('.top-bar')).toContainText('Round 2');
});

test('a game resumed during planning opens behind the curtain, with its dials kept', async ({ launch }) => {
  const first = await launch();
  await newGame(first.page, { holders: HOT_SEAT });
  await playUntil(first.page, (kind) => kind === 'plan');
  await setDial(first.page, 'bank-left-2');
  await first.app.close();

  const { page } = await launch();
  const lastUpdate = await overhear(page);
  await continueGame(page);
  expect(await asking(page)).toBe('curtain');
  expect(dialsIn(await lastUpdate())).toEqual([]);
  await button(page, "Show the Rebels' table").click();
  await expect(panel(page)).toContainText('1 of 8 set');
  await expect(dialsShown(page, 'rebels')).toHaveCount(1);
  await expect(tile(page, 'gold-4')).toHaveAccessibleName(/Dial: Left bank 2/);
});
