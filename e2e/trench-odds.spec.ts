import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { NEAR_THE_PORT, REROLL, TARGETS } from './positions';
import { drawn, option, panel, pressEnter, settled } from './table';
import { newGame, playUntil, tile } from './trench';

const shots = (page: Page) => panel(page).locator('[data-option*=":"]');
const chart = (page: Page) => panel(page).getByRole('img', { name: /^Chance of each result/ });

test('each target has its figure, and the selected one opens into a chart that agrees with it', async ({ resume }) => {
  const { page } = await resume(TARGETS);
  await expect(shots(page)).toHaveCount(2);
  await expect(chart(page)).toHaveCount(0);
  await panel(page).getByTitle('The odds in full').click();
  for (const shot of await shots(page).all()) {
    await shot.click();
    await expect(shot).toContainText(/\d\.\d\d damage/);
    await expect(page.locator('.option.selected')).toContainText(/\d\.\d\d damage · \S+% destroy/);
    await expect(chart(page)).toBeInViewport({ ratio: 1 });
    const bars = [...(await chart(page).getAttribute('aria-label'))!.matchAll(/(\d+) damage[^:]*: \D?(\d+)%/g)];
    const mean = bars.reduce((total, [, amount, share]) => total + (Number(amount) * Number(share)) / 100, 0);
    expect(Number((await shot.innerText()).match(/(\S+)\s+damage/)![1])).toBeCloseTo(mean, 1);
  }
});

test('each option shows the dice as it would leave them', async ({ resume }) => {
  const { page } = await resume(REROLL);
  const faces = (id: string) =>
    option(page, id)
      .locator('.die')
      .evaluateAll((dice) => dice.map(({ alt }) => alt));
  await expect(option(page, 'focus')).toContainText(/\d+% to destroy/);
  expect(await faces('focus')).toEqual(['hit', 'hit', 'blank']);
  expect(await faces('lock:blank')).toEqual(['hit', 'focus', 'not rolled yet']);
  expect(await faces('decline')).toEqual(['hit', 'focus', 'blank']);
});

test('a run down the trench shows the odds at the port, and ends with the Death Star destroyed', async ({ resume }) => {
  const { page } = await resume(NEAR_THE_PORT, { holders: { imperials: null } });

  // The rules' table for the port gives 9%, 53% and 70% for one, three and four dice.
  await test.step('Stay on Target says what one more token is worth, and the card what is held', async () => {
    const stay = option(page, 'stay-on-target');
    await expect(stay).toContainText(/70% from 53%.*making 4/);

    await pressEnter(page);
    // The pointer jumps from the table straight to the tile.
    await page.locator('canvas').hover();
    await tile(page, 'luke').hover();
    await expect(page.getByRole('article', { name: "Luke's card" })).toContainText(
      'Chance at the port: 70% with 4 dice',
    );
    await page.mouse.move(0, 0);
  });

  await test.step('skipping the lock on the port has a warning', async () => {
    await playUntil(page, () => option(page, 'lock:port').isVisible());
    await option(page, 'stay-on-target').click();
    await expect(panel(page)).toContainText('Without a lock on the exhaust port');
    await expect(panel(page).locator('.primary')).toContainText('anyway');
    await option(page, 'lock:port').click();
  });

  await test.step('the shot at the port has its chance to win, with the tokens and without', async () => {
    const shot = option(page, 'protontorpedoes:port');
    await playUntil(page, async (kind) => kind === 'attack' && (await shot.isVisible()));
    await expect(shot).toContainText('70% to win');
    await expect(option(page, 'protontorpedoes:port:keep-tokens')).toContainText('9% to win');
    await expect(page.locator('.option.selected').getByRole('img', { name: '4 attack dice against 3' })).toBeVisible();
    await expect(panel(page).locator('.primary')).toContainText('Fire at the port');
  });

  await playUntil(page, (kind) => kind === 'over');
  await expect(page.getByRole('dialog')).toContainText(/The Rebels win.*put a proton torpedo down the exhaust port/);

  await test.step('the same canvas serves the next game', async () => {
    await newGame(page);
    await settled(page);
    expect(Object.keys(await drawn(page))).toContain('ship:luke');
  });
});
