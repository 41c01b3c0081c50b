// A tour of the shell's and Battle Monopoly's screens, in the smallest window. Side screens are worked by keyboard.
import type { Page } from '@playwright/test';
import { checkScreen } from './access';
import { expect, test } from './app';
import { activate, forbidPointer, hiddenFocus, press, tabTo, typeInto } from './keyboard';
import { cashOf, openSetup, playSome, playUntil, playUntilAsked } from './monopoly';
import { BEFORE_TRADE, IN_DEBT, RICH } from './positions';
import { prepare } from './staging';
import {
  act,
  button,
  closeModal,
  concede,
  continueGame,
  dialog,
  ending,
  fromMenu,
  log,
  option,
  pressEnter,
} from './table';

async function choose(page: Page, name: string | RegExp) {
  await act(page, () => activate(page, button(page, name)));
  expect(await hiddenFocus(page)).toBeNull();
}

async function leave(page: Page) {
  await closeModal(page);
  expect(await hiddenFocus(page)).toBeNull();
}

async function tick(page: Page, label: string) {
  await tabTo(page, page.locator('dialog').getByLabel(label));
  await press(page, 'Space');
}

test('trading, building, mortgaging, the sheet and a whole battle, by keyboard', async ({ resume }) => {
  const { page } = await resume(BEFORE_TRADE);
  await forbidPointer(page);

  await press(page, 't');
  await tick(page, "Yoda's Hut");
  await typeInto(page, page.getByLabel('Cash from Luke'), '150');
  await checkScreen(page, 'trade');
  await choose(page, 'Offer to Vader');
  await checkScreen(page, 'offer');
  await press(page, '2');
  await expect(option(page, 'accept').getByRole('radio')).toBeChecked();
  await pressEnter(page);

  await press(page, 'b');
  for (let built = 0; built < 8; built++)
    await choose(page, `Build a fighter at ${built % 2 ? "Yoda's Hut" : 'Swamp'}`);
  await choose(page, 'Build a Falcon at Swamp');
  await checkScreen(page, 'build');
  await leave(page);
  await expect(cashOf(page, 'luke')).toHaveText('$588');

  await playUntilAsked(page, 'Vader', 'roll:1');
  await press(page, 'b');
  for (const lot of ['War Room', 'Massassi Temple', 'War Room']) await choose(page, `Hire a merc at ${lot}`);
  await leave(page);
  await press(page, 'm');
  await checkScreen(page, 'mortgage');
  await leave(page);
  await activate(page, page.locator('[data-player="luke"]'), 'Shift+Tab');
  await expect(dialog(page, /Luke/)).toBeVisible();
  await checkScreen(page, 'sheet');
  await leave(page);
  await tabTo(page, page.locator('.decision .primary'));

  await playUntilAsked(page, 'Luke', 'end');
  await press(page, 'a');
  await tabTo(page, page.locator('dialog input:checked').last());
  while (!(await page.locator('dialog').getByLabel('War Room').isChecked())) await press(page, 'ArrowDown');
  await checkScreen(page, 'attack');
  await choose(page, 'Attack War Room from Dagobah');
  await pressEnter(page);
  await checkScreen(page, 'battle');
  await playUntil(page, () => page.getByLabel('Property Combat').isHidden());
  await expect(log(page)).toContainText('The battle is over');
});

test('a debt and a bankruptcy by keyboard, and the screens that follow a game', async ({ resume }) => {
  const { page } = await resume(IN_DEBT);
  await checkScreen(page, 'debt');
  for (const lot of ['Forest', 'Reactor Control Room', 'TIE Fighter']) await choose(page, `Mortgage ${lot}`);
  await expect(cashOf(page, 'vader')).toHaveText('$0');
  await playUntil(page, (kind) => kind === 'debt');
  await tick(page, 'I am giving up');
  await checkScreen(page, 'bankrupt');
  await choose(page, 'Go bankrupt');
  await expect(ending(page)).toContainText('Darth Vader wins');
  await expect(ending(page).locator('.parade img')).toBeVisible();

  await button(page, 'Replay').click();
  await expect(page.getByLabel('Position')).toBeVisible();
  await checkScreen(page, 'replay');
  await fromMenu(page, 'Go to the campaign');
  await expect(page.getByRole('table', { name: 'Standings' })).toBeVisible();
  await checkScreen(page, 'campaign');
});

test("the game menu's dialogs, and the campaign list", async ({ launch, folder }) => {
  prepare(folder, RICH);
  const { page } = await launch();
  await openSetup(page);
  await expect(button(page, 'Start the game')).toBeEnabled();
  await checkScreen(page, 'setup');
  await button(page, 'Back').click();
  await continueGame(page);
  await playSome(page, 6);
  await button(page, 'Menu').click();
  await expect(button(page, 'Leave to the home screen')).toBeInViewport({ ratio: 1 });
  await checkScreen(page, 'menu');
  await page.keyboard.press('Escape');
  for (const item of ['Save points', 'Change who plays', 'Recap', 'Concede or end early', 'The table in words']) {
    await fromMenu(page, item);
    await expect(page.locator('dialog:modal')).toBeVisible();
    await checkScreen(page, item);
    await closeModal(page);
  }
  await concede(page, /^Concede for Luke/);
  await expect(ending(page)).toContainText('Conceded');
  await button(page, 'Home').last().click();

  await button(page, /^Campaigns/).click();
  await expect(page.getByRole('img', { name: 'The table' }).locator('[data-painted]').first()).toBeVisible();
  await expect(page.getByRole('article')).toBeInViewport({ ratio: 1 });
  await checkScreen(page, 'campaigns');
  await button(page, 'New campaign').click();
  await checkScreen(page, 'group');
  await closeModal(page);
  await button(page, 'Delete').click();
  await button(page, 'Bin (1)').click();
  await expect(button(page, 'Restore')).toBeVisible();
  await checkScreen(page, 'bin');
});

test('Home gains its art without moving, readies the table to continue, and frees its art when it is left', async ({
  launch,
  folder,
}) => {
  prepare(folder, RICH);
  const { page } = await launch();
  const layout = () =>
    page
      .locator('.home :is(h1, h2, [data-action])')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const scripts: Promise<string>[] = [];
  // Some may still be arriving as the app closes.
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text().catch(() => '')));
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/main-.*\.js$/, (route) => held.then(() => route.continue()));
  await page.reload();
  await page.evaluate(() => document.fonts.ready);
  await expect(page.locator('#plain-home :is(canvas, img, [style])')).toHaveCount(0);
  const plain = await layout();
  expect(plain).toHaveLength(22);

  release();
  await expect(page.locator('.home [data-painted]')).toHaveCount(5);
  expect(await layout()).toEqual(plain);
  await expect.poll(async () => (await Promise.all(scripts)).join().includes('pixi.js')).toBe(true);

  const backdrop = await page.locator('.home .backdrop').elementHandle();
  await button(page, /^Campaigns/).click();
  await expect.poll(() => backdrop!.getAttribute('width')).toBe('0');
});

test("eight seats fit either game's set-up, each with its ships or its portrait", async ({ launch }) => {
  const { page } = await launch({ size: [1280, 720] });
  const expectEight = async (seat: string) => {
    await expect(page.locator(seat).filter({ has: page.locator('img') })).toHaveCount(8);
    for (const one of await page.locator(seat).all()) await expect(one).toBeInViewport({ ratio: 0.99 });
  };
  await button(page, /^New game/).click();
  for (const side of ['Rebels', 'Imperials'])
    await page.getByLabel(`${side}' seats`).selectOption({ label: '4 seats' });
  await expectEight('.seat');
  await button(page, 'Battle Monopoly').click();
  await expect(page.locator('.character-row')).toHaveCount(8);
  for (const plays of await page.getByRole('checkbox', { name: / plays$/ }).all()) await plays.check();
  await expectEight('.character-row');
});
