import type { Page } from '@playwright/test';
import { expect, test } from './app';
import {
  HOT_SEAT,
  asking,
  drawn,
  log,
  newGame,
  option,
  panel,
  playOne,
  pointAt,
  pressEnter,
  pressMain,
  safeDial,
  setDial,
  setPace,
} from './table';

const round = async (page: Page) => Number((await page.locator('.top-bar h1').innerText()).match(/Round (\d+)/)![1]);

/** The patrol drops into zone 1 in round 2, so that it is one zone ahead of the Rebels who enter in round 3. */
async function playTowardTheTrench(page: Page, kind: string) {
  const isImperial = kind !== 'curtain' && (await panel(page).innerText()).toLowerCase().includes('bo ·');
  if (isImperial && kind === 'deploy' && (await round(page)) === 1) await option(page, 'forward').click();
  if (isImperial && kind === 'plan') {
    const choice = await safeDial(
      page,
      (await round(page)) === 1 ? ['straight-2'] : ['enter', 'straight', 'straight-2'],
    );
    if (choice) return setDial(page, choice);
  }
  return playOne(page);
}

test('a ship shot out of the trench lands exactly where its ghost showed', async ({ launch }) => {
  test.setTimeout(300_000);
  const { page } = await launch();
  await newGame(page, { seed: 1, holders: HOT_SEAT });

  for (let kind = await asking(page); (await round(page)) <= 5; kind = await asking(page)) {
    const ghost = kind === 'attack' && Object.keys(await drawn(page)).find((key) => key.startsWith('landing:'));
    if (!ghost) {
      await playTowardTheTrench(page, kind);
      continue;
    }

    const target = ghost.replace('landing:', '');
    const inSlot = await pointAt(page, `ship:${target}`);
    const preview = (await drawn(page))[ghost];
    await page.screenshot({ path: test.info().outputPath('preview.png') });
    await page.mouse.move(0, 0);
    await setPace(page, 'Fast');
    await pressMain(page);
    while ((await asking(page)) === 'dice') await pressEnter(page);
    await setPace(page, 'Instant');
    if (!(await page.locator(`[data-ship="${target}"].surface`).isVisible())) continue;

    await expect(log(page)).toContainText('was ejected from the trench');
    const landed = (await drawn(page))[`ship:${target}`];
    expect(landed.x).toBeCloseTo(preview.x, 3);
    expect(landed.y).toBeCloseTo(preview.y, 3);
    expect(landed.y).toBeLessThan(inSlot.y - 100);
    return;
  }
  throw new Error('No ship was ejected by round 5.');
});
