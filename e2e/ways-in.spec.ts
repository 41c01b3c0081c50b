// From Home to each kind of game: quick games, the set-up screens, challenges and people's own scenarios.
import fs from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { checkScreen } from './access';
import { ask, expect, invite, takeSeats, test } from './guests';
import { answerDialogs, drop, menuItem } from './system';
import { button, dialog, panel, settled, startGame } from './table';
import { overhear } from './tampering';

const table = async (page: Page) => (await overhear(page))();

test('a quick game remembers its side, level and size across a restart', async ({ launch }) => {
  const first = await launch();
  await expect(button(first.page, 'Quick game: Dogfight')).toContainText('Rebels · Cadet · 100 points');
  await button(first.page, 'Side, level and size: Dogfight').click();
  for (const name of ['Imperials', 'Veteran', '50']) await first.page.getByRole('radio', { name, exact: true }).check();
  await checkScreen(first.page);
  await button(first.page, 'Done').click();
  await first.app.close();

  const { app, page } = await launch();
  await expect(button(page, 'Quick game: Trench Run')).toContainText('Rebels · Cadet · 2 seats a side');
  await expect(button(page, 'Quick game: Dogfight')).toContainText('Imperials · Veteran · 50 points');
  await button(page, 'Quick game: Dogfight').dblclick();
  await settled(page);
  const { holders, view } = await table(page);
  expect(holders).toEqual({
    rebel1: { type: 'computer', level: 'veteran' },
    imperial1: { type: 'person', name: 'You' },
  });
  expect(view.mission.scoring.limit).toBe(50);
  expect(view.asteroids).toHaveLength(6);
  expect((await ask(page, 'campaigns', { page: 0, inBin: false })).kept).toBe(1);

  await menuItem(app, 'home');
  await button(page, 'Side, level and size: Trench Run').click();
  const lean = page.getByRole('status', { name: 'How the table leans' });
  await expect(lean).toContainText('An even table');
  for (const name of ['Ace', '4']) await page.getByRole('radio', { name, exact: true }).check();
  await expect(lean).toContainText(/Leans (heavily )?to the Imperials/);
  await button(page, 'Start').click();
  await settled(page);
  const quick = await table(page);
  const seated = Object.values(quick.holders).map(({ name, level }) => name ?? level);
  expect([seated.join(' '), quick.view.map.name]).toEqual(['You You You You ace ace ace ace', 'Long approach']);
});

test('a mirror dogfight is set up with an imported squad and a guest', async ({ launch, visit, folder }) => {
  const { page } = await launch();
  const link = await invite(page);
  await button(page, 'Pick squads: Dogfight').click();
  const file = path.join(folder, 'swarm.txt');
  await expect(page.getByRole('region', { name: 'Rebels' })).toContainText('of 100 points');
  fs.writeFileSync(file, 'Academy Pilot (12) x8');
  await drop(page, file);
  await expect(page.locator('.notice')).toContainText(/Imported “[^”]+”\.Open the builder/);
  await page.getByLabel('Squad for the Rebels').selectOption('1');
  const reds = page.getByRole('region', { name: 'Reds' });
  await expect(reds).toContainText('96 of 100 points');

  await page.getByLabel('points a side').fill('90');
  await expect(reds).toContainText('6 points over');
  await expect(button(page, 'Start the game')).toBeDisabled();
  await page.getByLabel('points a side').fill('120');
  await page.getByLabel('Round limit').selectOption('8');
  await page.getByLabel('Half points').check();
  await expect(button(page, 'Start the game')).toBeEnabled();
  await checkScreen(page);

  await takeSeats(await visit(link), 'Cy', ['rebel2']);
  await expect(reds.locator('.seat')).toHaveText([/Academy Pilot ×4/, /Cy.*Academy Pilot ×4/]);
  await startGame(page);
  const { holders, view } = await table(page);
  expect(Object.values(holders).map(({ name, level }) => name ?? level)).toEqual(['Player 1', 'Cy', 'cadet']);
  expect(view.seats.map(({ faction }) => faction)).toEqual(['imperials', 'imperials', 'imperials']);
  expect(view.mission).toMatchObject({ rounds: 8, scoring: { limit: 120, halfPoints: true } });
});

test('house rules say whom they help, reach the table, and are kept for each campaign', async ({ launch }) => {
  const { app, page } = await launch();
  const inPlay = page.getByRole('list', { name: 'House rules in play' }).getByRole('listitem');
  const rule = (name: string) => page.getByRole('combobox', { name, exact: true });
  const CHOSEN = ['12 rounds helps the Rebels', 'No turrets helps the Rebels', 'Han by round 7 helps the Imperials'];
  await button(page, /^New game/).click();
  await button(page, 'House rules: none').click();
  await rule('Rounds').selectOption('5 rounds');
  await expect(dialog(page, /^Handicaps/).getByRole('alert')).toContainText('round');
  await rule('Rounds').selectOption('12 rounds');
  await rule('Turrets').selectOption('No turrets');
  await rule('Han’s arrival').selectOption('Han by round 7');
  await checkScreen(page);
  await button(page, 'Done').click();
  await expect(inPlay).toHaveText(CHOSEN);
  await expect(page.getByRole('region', { name: 'Rebels' })).toContainText(/within 12 rounds.*round 7/);
  await startGame(page);
  const { view } = await table(page);
  expect([view.mission.rounds, view.turrets.length, view.seats.find(({ id }) => id === 'han').round]).toEqual([
    12, 0, 7,
  ]);

  await menuItem(app, 'newGame');
  await expect(inPlay).toHaveText(CHOSEN);
  await button(page, 'House rules: 3').click();
  await button(page, 'Back to the written rules').click();
  await button(page, 'Done').click();
  await expect(inPlay).toHaveCount(0);

  await menuItem(app, 'campaigns');
  await button(page, 'Open').click();
  await expect(page.getByRole('table', { name: 'Standings' })).not.toContainText(/Dogfight|Monopoly|Scenario/);
  await button(page, 'New game').click();
  await expect(inPlay).toHaveText(CHOSEN);
});

test('a challenge starts with one press, and a scenario is exported, deleted, dropped and played', async ({
  launch,
  folder,
}) => {
  const { app, page } = await launch();
  const listings = await ask(page, 'scenarios');
  const { title, challenge } = listings.find(({ scenario }) => scenario.challenge.side === 'imperials').scenario;
  await button(page, /^Take a challenge/).click();
  await expect(page.getByRole('article').filter({ has: page.locator('[data-painted]') })).toHaveCount(6);
  await checkScreen(page);
  await button(page, `Play: ${title}`).click();
  await settled(page);
  await expect(panel(page)).toContainText('You');
  const { holders, view } = await table(page);
  for (const { id, side } of view.seats)
    expect(holders[id]).toMatchObject(side === 'imperials' ? { name: 'You' } : { level: challenge.opponent });
  await menuItem(app, 'home');
  await expect(button(page, /^Continue/)).toContainText(title);

  const TITLE = 'Ours <b>李</b>';
  const [{ scenario }] = listings;
  await ask(page, 'keepScenario', { scenario: { ...scenario, title: TITLE, challenge: undefined } });
  await button(page, /^Scenarios/).click();
  await answerDialogs(app, folder);
  await button(page, 'Export').click();
  await expect(page.locator('.notice')).toContainText('Exported to');
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByRole('article')).toHaveCount(0);

  const exported = fs.readdirSync(folder).find((name) => name.endsWith('.scenario'));
  fs.writeFileSync(path.join(folder, 'bad.scenario'), '{ "titel": "Oops" }');
  await drop(page, path.join(folder, 'bad.scenario'));
  await expect(page.getByRole('alert')).toContainText('bad.scenario cannot be imported');
  await menuItem(app, 'home');
  await drop(page, path.join(folder, exported));
  await expect(page.getByRole('article').getByRole('heading')).toHaveText([TITLE]);
  await checkScreen(page);

  await button(page, 'Play').click();
  await page
    .getByLabel(/^Name for/)
    .first()
    .fill('Ada');
  await checkScreen(page);
  await startGame(page);
  await expect(panel(page)).toContainText('Ada');
  expect((await table(page)).view.mission.title).toBe(TITLE);
});
