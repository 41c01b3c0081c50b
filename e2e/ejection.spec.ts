import { expect, test } from './app';
import { asking, drawn, log, option, pressEnter, pressMain, wholeTable } from './table';
import { courseOf } from './tampering';

test('a ship shot out of the trench arcs to exactly where its ghost showed', async ({ resume }) => {
  const { page } = await resume(
    ({ trench }) =>
      trench({ vader: { at: '3IM' }, 'gold-4': { at: '3RM', shields: 0 } })
        .fight('vader')
        .dice({ red: ['hit', 'hit'] }),
    { holders: { rebels: null }, settings: { pace: 'fast' } },
  );
  await wholeTable(page);
  await option(page, 'primary:gold-4').click();
  await expect.poll(async () => Object.keys(await drawn(page))).toContain('landing:gold-4');
  const { 'ship:gold-4': onBoard, 'sunk:gold-4': inTrench, 'landing:gold-4': preview } = await drawn(page);

  const atTheRoll = await page.evaluateHandle(() => {
    const seen: { told?: string } = {};
    new MutationObserver(() => {
      if (document.querySelector('.die.tumbling')) seen.told ??= document.querySelector('.log').textContent;
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  const course = await courseOf(page, 'sunk:gold-4', async () => {
    await pressMain(page);
    while ((await asking(page)) === 'dice') await pressEnter(page);
  });
  await expect(page.locator('[data-ship="gold-4"].surface')).toBeVisible();
  await expect(log(page)).toContainText('was ejected from the trench');
  const { told } = await atTheRoll.jsonValue();
  expect(told).toContain('Vader attacks Gold 4');
  expect(told, 'the log waits for the dice to land').not.toMatch(/rolled|hit|ejected/);
  const landed = (await drawn(page))['ship:gold-4'];
  expect(landed.x).toBeCloseTo(preview.x, 3);
  expect(landed.y).toBeCloseTo(preview.y, 3);
  expect(landed.y).toBeLessThan(onBoard.y - 100);

  expect(course[0]).toEqual(inTrench);
  expect(course.at(-1)).toEqual(landed);
  expect(Math.min(...course.map(({ y }) => y)), 'it is lifted on the way').toBeLessThan(landed.y - 15);
});
