import type { Page } from '@playwright/test';
import { expect, test } from './app';
import * as monopoly from './monopoly';
import { REROLL, RICH } from './positions';
import {
  asking,
  button,
  closeModal,
  closeRecap,
  concede,
  dialog,
  ending,
  fromMenu,
  log,
  panel,
  round,
  setPace,
  settled,
  step,
} from './table';

const NAME = `<i>Åsa's</i> "夜" حملة`;
const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const standing = (page: Page, name: string) =>
  page.getByRole('table', { name: 'Standings' }).getByRole('row', { name }).getByRole('cell');

test('a campaign keeps a series of both games, with a rematch and standings', async ({ launch }) => {
  const { page } = await launch();
  await button(page, /^Campaigns/).click();
  await button(page, 'New campaign').click();
  await page.getByLabel('Name of the campaign').fill(NAME);
  await page.getByLabel('Players').fill('Ada\nBo\n');
  await button(page, 'Create').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);

  await button(page, 'New game').click();
  await button(page, /^House rules/).click();
  await page.getByLabel('Turrets’ aim').selectOption('Harder turrets');
  await button(page, 'Done').click();
  await button(page, 'Start the game').click();
  await setPace(page, 'Instant');
  await expect(panel(page)).toContainText("Ada · Luke's squad");
  await concede(page, /^Concede for the Rebels/);
  await expect(ending(page)).toContainText(/Bo\s*The Imperials win/);

  await button(page, 'Rematch').click();
  await expect(panel(page)).toContainText("Bo · Luke's squad");
  await fromMenu(page, 'Recap');
  await expect(page.getByRole('region', { name: 'House rules' })).toContainText('Harder turrets');
  await closeRecap(page);
  await concede(page, /^Concede for the Imperials/);

  await button(page, 'New game').click();
  await page.getByRole('button', { name: 'Battle Monopoly', exact: true }).click();
  for (const name of ['Han Solo', 'Boba Fett']) await page.getByLabel(`${name} plays`).uncheck();
  await button(page, 'Start the game').click();
  await settled(page);
  await concede(page, /^Concede for Vader/);
  await button(page, 'Standings').click();
  await expect(standing(page, 'Bo')).toHaveText(['1 of 1', '1 of 1', '–', '0 of 1', '2 of 3']);
  await expect(standing(page, 'Ada')).toHaveText(['0 of 1', '0 of 1', '1 of 1', '–', '1 of 3']);
});

test('quick games are listed, and can be renamed, duplicated, deleted and brought back', async ({ resume }) => {
  const { page } = await resume(REROLL, { holders: { imperials: null } });
  await fromMenu(page, 'Leave to the home screen');
  await button(page, /^Quick game: Battle Monopoly/).click();
  await monopoly.playUntilRound(page, 2);
  const reached = await round(page);
  await fromMenu(page, 'Leave to the home screen');
  await button(page, /^Campaigns/).click();

  await expect(card(page, 'Battle Monopoly: You')).toContainText(
    new RegExp(`round ${reached}.*You to play Luke Skywalker.*Played`),
  );
  await expect(page.getByRole('img', { name: 'The table' }).locator('[data-painted]')).toHaveCount(2);
  await card(page, 'Trench Run: Ada').getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Name of the campaign').fill(NAME);
  await page.keyboard.press('Enter');
  await card(page, NAME).getByRole('button', { name: 'Duplicate' }).click();
  await expect(card(page, `${NAME} (2)`)).toContainText('Ada to play');

  await card(page, NAME).getByRole('button', { name: 'Delete' }).click();
  await expect(card(page, NAME)).toBeHidden();
  await button(page, 'Undo').click();
  await card(page, NAME).getByRole('button', { name: 'Delete' }).click();
  await button(page, 'Bin (1)').click();
  await card(page, NAME).getByRole('button', { name: 'Restore' }).click();
  await button(page, 'Back to the campaigns').click();

  await card(page, NAME).getByRole('button', { name: 'Continue' }).click();
  const recap = dialog(page, 'Where you left off');
  await expect(recap.getByRole('region', { name: 'Who plays whom' })).toContainText(
    /Ada.*Luke's squad.*The computer.*Vader's squad/,
  );
  await expect(recap.getByRole('region', { name: 'The last round' })).toContainText(/Round \d began.*attacked/);
  await expect(recap.getByRole('region', { name: 'Running effects' })).toContainText(/torpedo/i);
  await closeRecap(page);
  expect(await asking(page)).toBe('dice');
});

test('seats change hands in mid-game, and Battle Monopoly is called on net worth', async ({ resume }) => {
  const { page } = await resume(
    ({ monopoly, withAnyDice }) =>
      withAnyDice(monopoly({ luke: { cash: 50_000 }, vader: {}, han: {}, boba: {} }).landOn(3)),
    { holders: { han: null, boba: null } },
  );
  const before = await step(page);
  await fromMenu(page, 'Change who plays');
  await page.getByLabel('Name for Luke Skywalker').fill('Cy');
  await page.getByLabel('Who holds Darth Vader').selectOption('cadet');
  await button(page, 'Take these seats').click();
  await expect(panel(page)).toContainText('Cy · Luke Skywalker');
  await expect(log(page)).toContainText('Seats passed: Luke Skywalker from Ada to Cy');
  expect([await step(page), await asking(page)]).toEqual([before, 'buy']);

  await monopoly.playUntilRound(page, 5);
  const last = await round(page);
  await concede(page, /net worth/i);
  await monopoly.playUntil(page, (kind) => kind === 'over');
  await expect(ending(page)).toContainText(`After round ${last}`);
  await expect(ending(page).getByRole('img', { name: /Net worth.*Luke.* ends on \$/i })).toBeVisible();
  await expect(ending(page).getByRole('row', { name: /Rebels'/ })).toContainText(/ordinary|lucky/);
});

test('loading a save point starts a branch, and the standings count the chosen one', async ({ resume }) => {
  const { page } = await resume(RICH);
  await monopoly.playSome(page, 6);
  const marked = await log(page).innerText();
  await fromMenu(page, 'Save points');
  await page.getByLabel('Name of the save point').fill(NAME);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Save points' })).toContainText(NAME);
  await closeModal(page);
  await monopoly.playSome(page, 6);
  await concede(page, /^Concede for Luke/);

  await button(page, 'Standings').click();
  await button(page, `Load ${NAME}`).click();
  await closeRecap(page);
  await expect(log(page).getByRole('listitem').last()).toContainText('with new dice');
  expect([await step(page), await log(page).innerText()]).toEqual([7, expect.stringContaining(marked)]);
  await concede(page, /^Concede for Vader/);
  await button(page, 'Standings').click();
  await expect(page.getByRole('listitem', { name: 'Main line' })).toContainText('Won by Bo');
  await expect(standing(page, 'Bo').last()).toHaveText('1 of 1');
  await page
    .getByRole('listitem', { name: `From ${NAME}` })
    .getByLabel('Counts')
    .click();
  await expect(standing(page, 'Bo').last()).toHaveText('0 of 1');
  await expect(standing(page, 'Ada').last()).toHaveText('1 of 1');
});
