import type { Page } from '@playwright/test';
import { expect, test } from './app';
import * as monopoly from './monopoly';
import { FOR_SALE } from './positions';
import {
  act,
  button,
  concede,
  dialog,
  drawnOf,
  ending,
  fromMenu,
  keysOf,
  log,
  panel,
  pressButton,
  pressEnter,
  prompt,
  setPace,
  settled,
  step,
} from './table';
import { overhear } from './tampering';
import { COMPUTERS_ONLY, HOT_SEAT, newGame, playOne, playUntil } from './trench';

const press = (page: Page, keys: string) => act(page, () => page.keyboard.press(keys));

async function makeFriendly(page: Page) {
  await button(page, 'Menu').click();
  await page.getByLabel(/^Friendly game/).click();
  await expect(page.getByLabel(/^Friendly game/)).toBeChecked();
  await page.keyboard.press('Escape');
  await settled(page);
}

test('undo stops at the last roll, and a friendly game goes further and says so', async ({ resume }) => {
  const { page } = await resume(FOR_SALE);
  await pressEnter(page);
  const [asked, cash] = [await prompt(page).innerText(), await page.locator('.players').innerText()];
  await pressEnter(page);
  await expect(log(page)).toContainText('bought');

  await press(page, 'Control+z');
  await expect(prompt(page)).toHaveText(asked);
  expect(await page.locator('.players').innerText()).toBe(cash);
  await expect(log(page)).not.toContainText('bought');
  await pressButton(page, 'Redo');
  await expect(log(page)).toContainText('bought');
  await pressButton(page, 'Undo');
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('alert')).toContainText('Undo stops at the last roll');

  await makeFriendly(page);
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'false');
  await press(page, 'Control+z');
  await expect(prompt(page)).toHaveText('Your move');
  await act(page, () => panel(page).locator('.primary').click());
  await page.reload();
  await expect(log(page)).toContainText('Friendly game: play was taken back');
});

test("undo takes back a side's own dial, and never enters the other side's planning", async ({ launch }) => {
  const { page } = await launch();
  await newGame(page, { holders: HOT_SEAT });
  await makeFriendly(page);
  await playUntil(page, (kind) => kind === 'plan');
  const first = await prompt(page).innerText();
  await playOne(page);
  await expect(prompt(page)).not.toHaveText(first);
  await press(page, 'Control+z');
  await expect(prompt(page)).toHaveText(first);

  await playUntil(page, (kind) => kind === 'curtain');
  await playOne(page);
  await expect(panel(page)).toContainText('Bo');
  const before = await step(page);
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('alert')).toContainText("never goes into the other side's secret planning");
  expect(await step(page)).toBe(before);
});

test('a finished game tells its story, and its replay plays, steps, scrubs and plays on', async ({ launch }) => {
  const { page } = await launch();
  await newGame(page, { holders: COMPUTERS_ONLY });
  await expect(ending(page).getByRole('img', { name: /^Damage/ })).toBeVisible({ timeout: 100_000 });
  await expect(ending(page).getByRole('row', { name: /Imperials'/ })).toHaveCount(2);
  const [last, ships] = [await step(page), await keysOf(page, 'ship')];

  await button(page, 'Replay').click();
  const bar = page.getByRole('group', { name: 'Replay' });
  await expect(bar).toContainText(`Choice 0 of ${last}`);
  await act(page, () => bar.getByLabel('Jump to a round').selectOption({ label: 'Round 4' }));
  await bar.getByLabel('Jump to a round').blur();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Round 4');
  for (let steps = 0; steps < 12; steps++) await press(page, 'ArrowRight');
  const [here, placed] = [await step(page), await drawnOf(page, 'ship')];
  await pressButton(page, 'Forward');
  await act(page, () => bar.getByRole('button', { name: 'Back', exact: true }).click());
  expect([await step(page), await drawnOf(page, 'ship')]).toEqual([here, placed]);

  await act(page, () => bar.getByLabel('Position').fill(String(last - 15)));
  await act(page, () => bar.getByRole('button', { name: 'Play', exact: true }).click());
  expect(await step(page)).toBe(last);
  expect((await keysOf(page, 'ship')).sort()).toEqual(ships.sort());
  // Only the end of a long log is loaded at first.
  const lines = log(page).locator('li');
  while (await button(page, 'Show earlier').isVisible()) {
    const shown = await lines.count();
    await button(page, 'Show earlier').click();
    await expect(lines).not.toHaveCount(shown);
  }
  await expect(log(page).getByRole('listitem').first()).toContainText('Round 1 began.');

  await act(page, () => bar.getByLabel('Position').fill(String(here)));
  await setPace(page, 'Slow');
  await button(page, 'Play on from here').click();
  await expect(bar).toBeHidden();
  await fromMenu(page, 'Go to the campaign');
  await expect(page.getByRole('listitem', { name: 'Main line' })).toContainText('Won by the computer');
  await expect(page.getByRole('listitem', { name: 'From round 4' })).toContainText('Round 4');
});

test("an unfinished game's replay shows no dial", async ({ launch }) => {
  const { page } = await launch();
  await newGame(page, { holders: HOT_SEAT });
  await playUntil(page, (kind) => kind === 'plan');
  for (let dials = 0; dials < 3; dials++) await playOne(page);
  const planned = await step(page);
  expect(await keysOf(page, 'ghost')).not.toEqual([]);

  const lastUpdate = await overhear(page);
  await fromMenu(page, 'Replay this game');
  await expect(page.getByLabel('Position')).toHaveValue('0');
  await act(page, () => page.getByLabel('Position').fill(String(planned)));
  expect(await keysOf(page, 'ghost')).toEqual([]);
  const shown = await lastUpdate();
  expect([shown.step, shown.view.dials, shown.aids.dials]).toEqual([planned, {}, {}]);
  await button(page, 'Back to the game').click();
  await expect(dialog(page, 'Planning curtain')).toBeVisible();
  await settled(page);
  expect(await step(page)).toBe(planned);
});

test('Battle Monopoly replays to the same board, battles and all', async ({ resume }) => {
  // Luke buys Echo Base, and his fleet takes Vader's empty War Room.
  const { page } = await resume(({ monopoly }) =>
    monopoly({ luke: { space: 3, owns: { 1: { fighters: 4 }, 3: { fighters: 4 } } }, vader: { owns: [16] } })
      .dice(1, 2)
      .dice(6, 6, 1, 1, 1),
  );
  const opening = await keysOf(page, 'owner');
  await monopoly.playUntilAsked(page, 'Luke', 'end');
  await monopoly.sideButton(page, 'Attack').click();
  await pressButton(page, 'Attack War Room from Dagobah');
  await monopoly.playUntil(page, () => page.getByLabel('Property Combat').isHidden());
  await concede(page, /^Concede for Vader/);
  await expect(ending(page)).toContainText(/Battles1/);
  const [last, board, sheets] = [
    await step(page),
    await keysOf(page, 'owner'),
    await page.locator('.players').innerText(),
  ];

  await button(page, 'Replay').click();
  await expect(page.getByLabel('Position')).toHaveValue('0');
  expect(await keysOf(page, 'owner')).toEqual(opening);
  expect(opening).not.toEqual(board);
  await act(page, () => page.keyboard.press('Space'));
  expect([await step(page), await page.locator('.players').innerText()]).toEqual([last, sheets]);
  // The replay's bar makes the board smaller, so only what is on it can be compared.
  expect(await keysOf(page, 'owner')).toEqual(board);
});
