import type { ElectronApplication, Page } from '@playwright/test';
import { ask, expect, invite, takeSeats, test } from './guests';
import { cashOf, openSetup } from './monopoly';
import { cash, open, press, thumb } from './phone-monopoly';
import { openTv } from './system';
import {
  act,
  button,
  dialog,
  ending,
  fromMenu,
  log,
  option,
  panel,
  pressMain,
  prompt,
  settled,
  startGame,
} from './table';
import { expectThumbSized } from './thumbs';

/** Stops the host's clock at this time of day. Any request then has the table look at it. */
async function setClock(app: ElectronApplication, host: Page, hours: number, minutes: number) {
  await app.evaluate((_, time) => void (Date.now = () => time), new Date().setHours(hours, minutes, 0, 0));
  await ask(host, 'recall', { name: 'nothing' });
}

const timeLeft = (page: Page) => page.locator('.time-left');

test('Family is set up in one click, deals its deeds, hides what is off, and is remembered', async ({ launch }) => {
  const { page } = await launch();
  await openSetup(page);
  const kind = (name: RegExp) => page.getByRole('radio', { name });
  await expect(kind(/^Full/)).toBeChecked();
  await page.getByLabel('Salary').fill('250');
  await kind(/^Family about 45 minutes/).check();
  await expect(page.getByLabel(/^Adventures/)).not.toBeChecked();
  await expect(page.getByLabel(/^Neutral adventures/)).toHaveCount(0);
  const rounds = await page.getByLabel('Rounds', { exact: true }).inputValue();
  await startGame(page);
  await settled(page);
  await expect(page.locator('.top-bar h1')).toContainText(`Round 1 of ${rounds}`);
  await expect(page.locator('[data-player="luke"] .deeds')).toHaveAccessibleName('5 properties');
  await expect(page.locator('.game')).not.toContainText(/ATT|Action|Adventure/);

  await expect(page.locator('.since')).toContainText('You began with 5 deeds');

  await button(page, 'Menu').click();
  await expect(page.locator('#game-menu .chips')).toContainText(/No Adventures.*Starting cash \$700Salary \$250/);
  await button(page, 'Recap').click();
  await expect(dialog(page, /./)).toContainText(/Adventures: off.*Salary \$250.*Deeds dealt out: 2/);
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Leave to the home screen');
  await openSetup(page);
  await expect(kind(/^Family/)).toBeChecked();
  await expect(page.getByLabel('Salary')).toHaveValue('250');
});

test('an auction and a finishing time, at the host, on a phone and on the TV', async ({ resume, visit }) => {
  const { app, page: host } = await resume(({ monopoly }) =>
    monopoly({ luke: {}, vader: { space: 19 } }, { settings: { auctions: true } })
      .landOn(11)
      .dice(1),
  );
  const phone = await visit(await invite(host, ['vader']), { device: 'smallPhone' });
  await takeSeats(phone, 'Bo', ['vader']);
  const tv = await openTv(app);

  await act(host, () => panel(host).getByRole('button', { name: 'Pass' }).click());
  await expect(prompt(host)).toHaveText('Bid for Lars Homestead');
  await host.getByLabel('Another amount').fill('85');
  await act(host, () => host.keyboard.press('Enter'));
  await expect(tv.getByRole('list', { name: 'Bids' })).toContainText(/Ada\$85Bo\s?To bid/);
  await expect(option(phone, 'bid:95')).toBeVisible();
  await expectThumbSized(phone);
  await thumb(option(phone, 'bid:95'));
  await press(panel(phone).locator('.primary'));
  await expect(cash(phone)).toHaveText('$1,405');
  await expect(host.locator('.auction-lot')).toContainText(/Sold to Bo\s\$95/);
  await expect(phone.locator('.auction-lot')).toContainText(/Sold to you\s\$95/);
  await expect(log(host)).toContainText('Vader won Lars Homestead at auction for $95');
  await expect(cashOf(host, 'luke')).toHaveText('$1,500');

  await setClock(app, host, 20, 40);
  await fromMenu(host, 'Set the finishing time');
  await host.getByLabel('We stop at').fill('22:00');
  await button(host, 'Set the time').click();
  for (const page of [host, phone, tv]) await expect(timeLeft(page)).toContainText('1 h 20 min left');

  await thumb(button(phone, 'Menu'));
  await open(button(phone, 'Set the finishing time'), 'The finishing time');
  await thumb(button(phone, '10 min more'));
  await expect(host.locator('.finish-proposal')).toContainText('Bo would like to stop at 22:10.');
  await button(host, 'Agree').click();
  await expect(timeLeft(phone)).toContainText('1 h 30 min left');

  await setClock(app, host, 22, 10);
  for (const page of [host, phone, tv]) await expect(timeLeft(page)).toHaveText('Last round');
  await expect(log(host)).toContainText('Time is up');
  await pressMain(host);
  // Vader still has his turn.
  await press(panel(phone).locator('.primary'));
  await press(panel(phone).locator('.primary'));
  await expect(ending(host)).toContainText('After round 1 Darth Vader has the highest net worth, $1,545.');
});
