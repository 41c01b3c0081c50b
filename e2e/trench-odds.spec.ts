import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { drawn, keepPicture, option, panel, pressEnter, prompt, settled } from './table';
import { ADA_LEADS_REBELS, newGame, playUntil, tile } from './trench';

const shots = (page: Page) => panel(page).locator('[data-option*=":"]');
const chart = (page: Page) => panel(page).getByRole('img', { name: /^Chance of each result/ });

/** The port table of the rules, in whole percent, from 1 die. */
const AT_THE_PORT = [9, 31, 53, 70, 81, 88, 93];

test('a run down the trench shows the odds of each shot, and ends with the Death Star destroyed', async ({
  launch,
}) => {
  test.setTimeout(300_000);
  const { page } = await launch({ size: [1280, 720] });
  const holders = { ...ADA_LEADS_REBELS, 'TIE squad 1': null, "Vader's squad": null };
  await newGame(page, { seed: 1, holders, level: 'random' });

  await test.step('each target has its figures, and the selected one a chart that agrees with them', async () => {
    await playUntil(page, async (kind) => kind === 'attack' && (await shots(page).count()) > 1);
    for (const shot of await shots(page).all()) {
      await shot.click();
      await expect(shot).toContainText(/\d\.\d\d damage · \S+% destroy/);
      await expect(chart(page)).toBeInViewport({ ratio: 1 });
      const bars = [...(await chart(page).getAttribute('aria-label'))!.matchAll(/(\d+) damage[^:]*: \D?(\d+)%/g)];
      const mean = bars.reduce((total, [, amount, share]) => total + (Number(amount) * Number(share)) / 100, 0);
      expect(Number((await shot.innerText()).match(/(\S+) damage/)![1])).toBeCloseTo(mean, 1);
    }
    await keepPicture(page, 'targets');
  });

  await test.step('Stay on Target says what one more token is worth, and the card what is held', async () => {
    const stay = option(page, 'stay-on-target');
    await playUntil(page, async (kind) => kind === 'action' && (await stay.isVisible()));
    const dice = Number((await stay.innerText()).match(/making (\d)/)![1]);
    await expect(stay).toContainText(`${AT_THE_PORT[dice - 2]}% now, ${AT_THE_PORT[dice - 1]}% with it`);
    await keepPicture(page, 'stay-on-target');

    const name = (await prompt(page).innerText()).replace('Choose an action for ', '');
    await pressEnter(page);
    await tile(page, name.toLowerCase().replace(' ', '-')).hover();
    const card = page.getByRole('article', { name: `${name}'s card` });
    await expect(card).toContainText(`Chance at the port: ${AT_THE_PORT[dice - 1]}% with ${dice} dice`);
    await keepPicture(page, 'card');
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
    const dice = Number((await shot.innerText()).match(/(\d) attack di/)![1]);
    await expect(shot).toContainText(`${AT_THE_PORT[dice - 1]}% to win`);
    await expect(option(page, 'protontorpedoes:port:keep-tokens')).toContainText('9% to win');
    await expect(page.locator('.option.selected')).toContainText(/[2-7] attack dice against 3/);
    await expect(panel(page).locator('.primary')).toContainText('Fire at the port');
    await keepPicture(page, 'port');
  });

  await playUntil(page, (kind) => kind === 'over');
  await expect(page.getByRole('dialog')).toContainText(/The Rebels win.*put a proton torpedo down the exhaust port/);

  await test.step('the same canvas serves the next game', async () => {
    await newGame(page, { seed: 2 });
    await settled(page);
    expect(Object.keys(await drawn(page))).toContain('ship:luke');
  });
});
