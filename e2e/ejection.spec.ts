import { expect, test } from './app';
import { courseOf, takeOver } from './footage';
import { asking, drawn, log, option, pressEnter, pressMain } from './table';

test('a ship shot out of the trench arcs to exactly where its ghost showed', async ({ launch }) => {
  const { page } = await launch();
  const { attack } = await takeOver(page, {
    seed: 1,
    until: { type: 'leftTrench', ejected: true },
    backTo: 'attackDeclared',
    settings: { pace: 'fast' },
  });
  await option(page, `${attack.weapon}:${attack.target}`).click();
  await expect.poll(async () => Object.keys(await drawn(page))).toContain(`landing:${attack.target}`);
  const { [`ship:${attack.target}`]: inSlot, [`landing:${attack.target}`]: preview } = await drawn(page);

  const rollLine = await page.evaluateHandle(() => {
    const seen: { opacity?: string } = {};
    new MutationObserver(() => {
      if (document.querySelector('.die.tumbling'))
        seen.opacity ??= getComputedStyle(document.querySelector('.log li:last-child')).opacity;
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  const course = await courseOf(page, `ship:${attack.target}`, async () => {
    await pressMain(page);
    while ((await asking(page)) === 'dice') await pressEnter(page);
  });
  await expect(page.locator(`[data-ship="${attack.target}"].surface`)).toBeVisible();
  await expect(log(page)).toContainText('was ejected from the trench');
  expect(await rollLine.jsonValue(), 'the log waits for the dice to land').toEqual({ opacity: '0' });
  const landed = (await drawn(page))[`ship:${attack.target}`];
  expect(landed.x).toBeCloseTo(preview.x, 3);
  expect(landed.y).toBeCloseTo(preview.y, 3);
  expect(landed.y).toBeLessThan(inSlot.y - 100);

  const [across, up] = [landed.x - inSlot.x, landed.y - inSlot.y];
  const offTheStraight = ({ x, y }) => Math.abs((x - inSlot.x) * up - (y - inSlot.y) * across) / Math.hypot(across, up);
  expect(course[0]).toEqual(inSlot);
  expect(Math.max(...course.map(offTheStraight))).toBeGreaterThan(20);
});
