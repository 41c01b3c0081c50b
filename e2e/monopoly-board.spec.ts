import { expect, test } from './app';
import { drawn, pointAt } from './table';

test('a crowd stands beside its space, and a click on one of them opens that sheet', async ({ resume }) => {
  const { page } = await resume(({ monopoly }) =>
    monopoly({ luke: {}, vader: { space: 24 }, han: { space: 24 }, boba: { space: 24 }, artoo: { space: 24 } }),
  );
  const places = await drawn(page);
  for (const id of ['vader', 'han', 'boba', 'artoo']) {
    const { x, y } = places[`token:${id}`];
    expect(x).toBeGreaterThan(places['space:23'].x);
    expect(x).toBeLessThan(places['space:25'].x);
    expect(y).toBeGreaterThan(places['space:24'].y);
    expect(y, 'above the stage’s words').toBeLessThan((await page.locator('.set').boundingBox()).y);
  }
  const { x, y } = await pointAt(page, 'token:boba');
  await page.mouse.click(x, y);
  await expect(page.getByRole('dialog')).toContainText('Boba Fett');
});
