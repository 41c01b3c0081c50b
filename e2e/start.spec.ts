// Home is painted before the app's scripts and the saves have loaded.
import { expect, test } from './app';
import { FOR_SALE } from './positions';
import { prepare } from './staging';
import { button, dialog } from './table';

test('a press on Home before the app has loaded is carried out once it has', async ({ launch, folder }) => {
  prepare(folder, FOR_SALE);
  const { page } = await launch();
  async function holdBackTheApp() {
    let resolve;
    const promise = new Promise((release) => (resolve = release));
    await page.route(/main-.*\.js$/, (route) => promise.then(() => route.continue()));
    await page.reload();
    await expect(page.locator('#root')).toBeEmpty();
    return resolve;
  }

  let release = await holdBackTheApp();
  await button(page, /^Campaigns/).click();
  release();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Campaigns');

  release = await holdBackTheApp();
  await expect(button(page, /^Continue/)).toBeFocused();
  await page.keyboard.press('Enter');
  release();
  await expect(dialog(page, 'Where you left off')).toBeVisible();
  await expect(page.locator('.home')).toHaveCount(0);
});
