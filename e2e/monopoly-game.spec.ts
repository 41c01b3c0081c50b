import { expect, test } from './app';
import { cashOf, centreOfSpace, clickSpace, newGame, openSetup, playUntil } from './monopoly';
import {
  act,
  button,
  drawn,
  ending,
  keysOf,
  log,
  option,
  panel,
  pressButton,
  pressEnter,
  pressMain,
  prompt,
  setPace,
  settled,
  step,
} from './table';

test('a person plays three computers from set-up to the round limit, on WebGL', async ({ launch }) => {
  const { page } = await launch({ renderer: 'webgl' });
  await newGame(page, { players: { leia: 'Ada', han: null, vader: null, stormtrooper: null }, rounds: 10 });
  await expect(page.locator('canvas')).toHaveAttribute('data-renderer', 'webgl');
  expect(await keysOf(page, 'space')).toEqual(expect.arrayContaining(['space:0', 'space:20']));
  await playUntil(page, (kind) => kind === 'over');

  await expect(ending(page)).toContainText('After round 10');
  const [leader] = await ending(page).getByRole('listitem').allInnerTexts();
  const winner = (await ending(page).getByRole('heading').innerText()).replace(' wins', '');
  expect(leader).toContain(winner);
  await button(page, 'Home').last().click();
  await expect(button(page, /^Continue/)).toBeDisabled();
});

test('a quick game starts at once, and its round limit can be moved by agreement', async ({ launch }) => {
  const { page } = await launch();
  await button(page, /^Quick game: Battle Monopoly/).click();
  await setPace(page, 'Instant');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Round 1 of 50');
  await playUntil(page, (kind) => kind === 'turn');
  await expect(panel(page)).toContainText('You · Luke Skywalker');

  await button(page, 'Menu').click();
  await page.getByRole('checkbox', { name: 'You' }).click();
  await expect(page.getByRole('checkbox', { name: 'You' })).toBeChecked();
  await settled(page);
  await button(page, 'Change the round limit').click();
  await expect(page.getByRole('dialog', { name: 'The round limit' })).toContainText('This is round 1 of 50.');
  await expect(page.getByLabel('End after round'), 'a stray Enter must not end the game').toBeEmpty();
  await page.getByLabel('End after round').fill('4');
  await act(page, () => page.getByRole('button', { name: 'Propose', exact: true }).click());
  await expect(log(page)).toContainText('Everyone agreed to end the game after round 4.');
  await pressButton(page, 'Let the computer play Luke');
  await expect(ending(page)).toContainText('After round 4');
});

test('an uneventful turn is roll, buy, end, and the deed says why the price is what it is', async ({ resume }) => {
  const { page } = await resume(({ monopoly }) => monopoly({ luke: {}, vader: {} }).dice(6, 6, 1, 2));
  await expect(page.locator('[data-player="luke"]')).toContainText('Playing now');
  await clickSpace(page, 35);
  await expect(page.getByLabel('Deed of Star Destroyer')).toContainText(/Price for Luke\s*\$400.*Luke pays double/);
  await page.keyboard.press('Escape');

  // The jump that a double 6 gives is picked on the board.
  await pressEnter(page);
  await expect(prompt(page)).toContainText('hyperspace');
  await clickSpace(page, 13);
  await pressMain(page);
  const [token, space] = [(await drawn(page))['token:luke'], await centreOfSpace(page, 13)];
  // He stands just inside the ring, in front of the space.
  const { x: edge } = await page.locator('.middle').boundingBox();
  expect(Math.hypot(token.x - edge, token.y - space.y)).toBeLessThan(30);
  await expect(option(page, 'buy')).toContainText('The printed price is $140, and Luke pays $100 less.');
  await pressEnter(page);
  await expect(cashOf(page, 'luke')).toHaveText('$1,460');
  expect(await keysOf(page, 'owner')).toEqual(['owner:13']);

  const before = await step(page);
  for (const label of [/^Roll two dice/, /^Buy for/, /^End the turn/]) await pressButton(page, label);
  expect(await step(page)).toBe(before + 3);
  await expect(panel(page)).toContainText('Bo · Darth Vader');
});

test('set-up explains every setting, and says why a table cannot start', async ({ launch }) => {
  const { page } = await launch();
  await openSetup(page);
  const rules = page.getByRole('region', { name: 'House rules' });
  await expect(rules.locator('strong + small')).toHaveCount(26);
  for (const name of ['Darth Vader', 'Boba Fett']) await page.getByLabel(`${name} plays`).uncheck();
  await page.getByLabel('Sides win together').check();
  await expect(page.getByRole('status')).toHaveText('A side victory needs both Rebels and Imperials.');
  await expect(button(page, 'Start the game')).toBeDisabled();
  await page.getByLabel('Sides win together').uncheck();
  await page.getByLabel('Han Solo plays').uncheck();
  await expect(page.getByRole('status')).toHaveText('The game takes 2 to 8 players.');
});
