import fs from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { checkScreen } from './access';
import { overhear } from './tampering';
import { button, continueGame, drawn, settled, startGame } from './table';

const EXAMPLE = JSON.parse(fs.readFileSync(path.resolve(import.meta.dirname, '../docs/example-map.json'), 'utf8'));
const NAME = '<b>Žofie’s</b> mat';

const leanOn = (page: Page) => page.getByRole('status', { name: 'How the table leans' });

test('a map is loaded with a preview, a bad one is explained, and the game keeps it', async ({ launch, folder }) => {
  const first = await launch();
  const file = path.join(folder, 'mat.json');
  const dialog = first.page.getByRole('dialog', { name: 'Map' });
  const load = async (content: object | string) => {
    fs.writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
    await dialog.getByLabel('Map file').setInputFiles(file);
  };

  await button(first.page, /^New game/).click();
  await button(first.page, 'Map: default').press('Enter');
  await expect(dialog).toContainText('1800 × 900 mm');
  await expect(dialog.locator('svg .zone')).toHaveCount(6);

  await load(EXAMPLE);
  await expect(dialog).toContainText('1524 × 914.4 mm (60 × 36 in)');
  await expect(dialog.locator('svg .zone')).toHaveCount(5);
  await expect(dialog.locator('svg .turret')).toHaveCount(4);
  await button(first.page, 'Use the default map').click();
  await expect(dialog).toContainText('1800 × 900 mm');

  await load({ ...EXAMPLE, name: NAME });
  await expect(dialog).toContainText(NAME);
  await load({ ...EXAMPLE, rebelLine: 2 });
  await expect(dialog.getByRole('alert')).toContainText('rebelLine is 2 in, but must be at least 3.94 in');
  await load(' '.repeat(2 ** 21));
  await expect(dialog.getByRole('alert')).toContainText('over 1 MB');
  await first.page.keyboard.press('Escape');
  await expect(button(first.page, `Map: ${NAME}`)).toBeFocused();
  await expect(leanOn(first.page)).toContainText(/Not measured.*your own map/);

  await startGame(first.page);
  await settled(first.page);
  const turretsOn = async (page: typeof first.page) =>
    Object.entries(await drawn(page)).filter(([key]) => key.startsWith('ship:turret-'));
  const turrets = await turretsOn(first.page);
  expect(turrets).toHaveLength(4);
  await first.app.close();

  fs.rmSync(file);
  const { page } = await launch();
  await continueGame(page);
  expect(await turretsOn(page)).toEqual(turrets);
});

test('the default map and the lean follow the seats, and the computer can try a table', async ({ launch }) => {
  const { page } = await launch();
  const resize = (side: string, seats: string) => page.getByLabel(`${side}' seats`).selectOption(seats);
  const trial = button(page, 'Have the computer play it');
  await button(page, /^New game/).click();
  await expect(leanOn(page)).toContainText(/to the Rebels\. A new player should win about \d+% of games as the Rebels/);
  await expect(trial).toBeHidden();

  await resize('Imperials', '2');
  await expect(leanOn(page)).toContainText('shifted to the Rebels by their extra seat');
  await trial.click();
  await page.getByLabel("The computer's level").selectOption('random');
  await button(page, 'Play 50 games').click();
  await expect(page.getByRole('dialog')).toContainText(/Imperials, [1-9]\d* of/);
  await checkScreen(page);
  await button(page, 'Done').click();

  await resize('Rebels', '2');
  await expect(leanOn(page)).toContainText('An even table. ');
  await button(page, 'Map: default').click();
  await expect(page.getByRole('dialog', { name: 'Map' })).toContainText('Polar trench');
  await button(page, 'Done').click();
  await startGame(page);
  expect((await (await overhear(page))()).view.map.name).toBe('Polar trench');
});
