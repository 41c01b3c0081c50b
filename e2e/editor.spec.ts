import fs from 'node:fs';
import path from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { checkScreen } from './access';
import { expect, test } from './app';
import { answerDialogs } from './system';
import { button, dialog, ending, startGame } from './table';
import { playUntil } from './trench';

type Point = { x: number; y: number };

const problems = (page: Page) => page.getByRole('region', { name: 'Problems' });
const thing = (page: Page, name: RegExp) =>
  page.getByRole('region', { name: 'The table' }).getByRole('button', { name });

async function middleOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The pixel at which a point of the table is drawn. */
async function onTable(page: Page, at: Point): Promise<Point> {
  const [, length] = /is (\d+) by/.exec(await thing(page, /^The table's top edge/).getAttribute('aria-label'));
  const { x, y, width, height } = await page.locator('.mat').boundingBox();
  const scale = width / Number(length);
  return { x: x + at.x * scale, y: y + height - at.y * scale };
}

/** To a point of the table, in millimetres, or on to something else. */
async function drag(page: Page, what: Locator, to: Point | Locator) {
  const [from, end] = [await middleOf(what), 'x' in to ? await onTable(page, to) : await middleOf(to)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

async function beginFrom(page: Page, template: RegExp) {
  await button(page, /^Editor/).click();
  await button(page, template).click();
}

test('a scenario is built by dragging, tried 50 times, shared and played to its end', async ({ launch, folder }) => {
  const { app, page } = await launch();
  await beginFrom(page, /^Open space/);
  await page.getByLabel('Title').fill('Rock run');
  await drag(page, thing(page, /^Luke,/), { x: 200, y: 300 });
  await drag(page, thing(page, /^Academy 3,/), { x: 500, y: 350 });
  await drag(page, page.locator('.turn-handle'), { x: 300, y: 150 });
  await drag(page, thing(page, /^Academy 2,/), page.getByRole('group', { name: 'Ships that their players deploy' }));
  await drag(page, thing(page, /^The table's right edge/), { x: 800, y: 450 });
  await drag(page, thing(page, /^The table's top edge/), { x: 400, y: 600 });
  await drag(page, thing(page, /^Rebel line/), { x: 150, y: 300 });
  await expect(problems(page)).toContainText('Ready to play');

  await drag(page, button(page, 'Add Asteroid'), { x: 200, y: 330 });
  await expect(thing(page, /^Luke,/)).toHaveAccessibleName(/is on an asteroid/);
  await expect(button(page, /^Play$/)).toBeDisabled();
  await checkScreen(page, 'a problem');
  await drag(page, thing(page, /^Asteroid 1,/), { x: 400, y: 480 });
  await expect(problems(page)).toContainText('Ready to play');

  await button(page, 'Mission').click();
  await page.getByLabel('Last round').fill('3');
  await button(page, 'Remove objective 2').click();
  await page.getByRole('group', { name: 'Which ships' }).getByRole('button', { name: 'Academy 3' }).click();
  await checkScreen(page, 'the mission');
  // The ship that is left moves up to number 2, and the objective must go with it.
  await thing(page, /^Academy 2,/).click();
  await page.keyboard.press('Delete');
  await button(page, 'Mission').click();
  await expect(page.getByRole('heading', { name: 'Destroy Academy 2' })).toBeVisible();

  await button(page, 'How fair is it?').click();
  await page.getByLabel("The computer's level").selectOption('cadet');
  await button(page, 'Play 50 games').click();
  await expect(button(page, 'Play 50 more')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', '50');
  const wins = (await page.locator('.share').allInnerTexts()).map((text) => Number(/(\d+) of 50/.exec(text)[1]));
  // Only the Rebels have an objective, so no game is drawn.
  expect(wins[0] + wins[1]).toBe(50);
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText(/fair|have the edge|always win/);
  await checkScreen(page, 'the results');
  await button(page, 'Undo').click();
  await expect(page.getByText('Out of date')).toBeVisible();
  await button(page, 'Redo').click();
  await expect(page.getByText('Out of date')).toBeHidden();

  await answerDialogs(app, folder);
  await button(page, 'Share').click();
  await expect(page.getByText(/The scenario is in .*Rock run\.scenario/)).toBeVisible();
  expect(JSON.parse(fs.readFileSync(path.join(folder, 'Rock run.scenario'), 'utf8'))).toMatchObject({
    map: { width: 800, height: 600, rebelLine: 150, imperialLine: 700 },
    asteroids: [{ pose: { x: 400, y: 480 } }],
    rounds: 3,
    squads: [{ ships: [{ pose: { x: 200, y: 300 } }] }, { ships: [{ pose: { x: 500, y: 350, heading: 225 } }] }],
    objectives: [{ type: 'destroy', side: 'rebels', ships: ['Academy 2'] }],
  });

  await button(page, /^Play$/).click();
  await startGame(page);
  await playUntil(page, (kind) => kind === 'over');
  await expect(ending(page)).toContainText(/The (Rebels|Imperials) win/);
});

test('the trench and the forces are edited by keys, and unfinished work outlasts the window', async ({ launch }) => {
  const { app, page } = await launch();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await beginFrom(page, /^Over the trench/);
  await drag(page, thing(page, /^Luke,/), { x: 950, y: 450 });
  await expect(thing(page, /^Luke, in zone 3, middle lane/)).toBeFocused();
  await press('ArrowRight', 'ArrowUp');
  await expect(thing(page, /^Luke, in zone 4, left lane/)).toBeFocused();
  await button(page, 'Astromech: empty').press('Enter');
  await dialog(page, 'Upgrade')
    .getByRole('button', { name: /^R2-D2/ })
    .press('Enter');
  await expect(button(page, 'Astromech: R2-D2')).toBeFocused();
  await checkScreen(page, 'a ship');

  await button(page, 'Add Y-wing').press('Enter');
  await expect(thing(page, /^Gold 2, at/)).toBeFocused();
  await press('q', 'Control+d');
  await expect(thing(page, /^Gold 3, at .* heading 15°/)).toBeFocused();
  await press('Control+z');
  await expect(thing(page, /^Gold 3,/)).toBeHidden();

  await thing(page, /^Gold 2,/).click();
  await thing(page, /^Luke,/).press('Delete');
  await expect(thing(page, /^Luke,/)).toBeHidden();
  await press('Control+z');

  await thing(page, /^Gold 2,/).press('Enter');
  await expect(page.getByRole('region', { name: 'Gold 2' })).toBeFocused();
  await page.getByLabel('Heading, °').clear();
  await page.getByLabel('Heading, °').pressSequentially('-90');
  await press('Escape');
  await expect(thing(page, /^Gold 2, at .* heading -90°/)).toBeFocused();

  await thing(page, /^The trench's end/).press('ArrowLeft');
  await expect(thing(page, /^The trench's end/)).toHaveAccessibleName(/at 1589.8 mm/);
  await thing(page, /^The trench,/).press('Delete');
  await problems(page)
    .getByRole('button', { name: /no trench/ })
    .press('Enter');
  await expect(page.getByRole('region', { name: /^Put a proton torpedo/ })).toBeFocused();
  await page.getByLabel('Title').fill('Half done');
  await button(page, 'Forces').click();
  await checkScreen(page, 'the forces');
  await app.close();

  const { page: later } = await launch();
  await button(later, /^Scenarios/).click();
  await later.getByRole('article', { name: 'Half done' }).getByRole('button', { name: 'Edit' }).click();
  await expect(problems(later)).toContainText('no trench');
  await expect(thing(later, /^Gold 2,/)).toBeVisible();
  await later.getByLabel('Title').fill('Nearly done');
  await button(later, 'Back').click();
  await expect(later.getByRole('article')).toHaveCount(1);
  await expect(later.getByRole('article')).toContainText('Nearly done');
});
