// A tour of the Trench Run's screens in the smallest window. keyboard.spec.ts checks the ordinary decisions.
import { checkScreen } from './access';
import { expect, test } from './app';
import { OPEN_SKY } from './positions';
import { openSlot, pasteSquad, squadCard, squadNames } from './squads';
import { button, closeModal, dialog, pointAt, settled, startGame } from './table';
import { clickShip, playOne, playUntil, setDial, tile } from './trench';

const HUNTERS = {
  name: 'Hunters',
  faction: 'imperial',
  pilots: [
    { name: 'bobafett', ship: 'firespray31', upgrades: { bomb: ['seismiccharges'] } },
    { name: 'howlrunner', ship: 'tiefighter', upgrades: { ept: ['predator'] } },
  ],
};

test('the squad list, the builder and their dialogs', async ({ launch }) => {
  const { page } = await launch();
  await button(page, /^Squads/).click();
  await button(page, 'Paste a squad').click();
  await checkScreen(page, 'import-paste');
  await closeModal(page);
  await pasteSquad(page, HUNTERS);
  await expect(dialog(page, /^Import without/)).toBeVisible();
  await checkScreen(page, 'import-later-cards');
  await button(page, 'Import without them').click();
  await openSlot(page, 0, 'Crew');
  await checkScreen(page, 'builder');
  await button(page, 'Export').click();
  await expect(page.getByLabel('XWS text')).toHaveValue(/bobafett/);
  await checkScreen(page, 'export');
  await button(page, 'Close').click();
  await button(page, 'All squads').click();

  await test.step('a new squad is kept only if something was done to it', async () => {
    await button(page, 'New Rebel squad').click();
    await page.getByLabel('Squad name').fill('Rogues');
    await button(page, 'All squads').click();
    await button(page, 'New Rebel squad').click();
    await button(page, 'All squads').click();
    await button(page, 'New Imperial squad').click();
    await button(page, 'Done').click();
    await button(page, /^Squads/).click();
    await expect(squadCard(page, 'Rogues')).toBeVisible();
    await expect(squadNames(page)).toHaveCount(2);
  });
  await checkScreen(page, 'squad-list');
});

test('set-up, the curtain and the fullest table', async ({ launch }) => {
  const { page } = await launch();
  const seatEight = async () => {
    for (const side of ['Rebels', 'Imperials']) {
      await page.getByLabel(`${side}' seats`).selectOption('4');
      await expect(page.getByRole('region', { name: side }).getByLabel(/^Who holds/)).toHaveCount(4);
    }
  };
  await button(page, /^New game/).click();
  await button(page, 'Map: default').click();
  await expect(dialog(page, 'Map')).toContainText('1800 × 900 mm');
  await checkScreen(page, 'map');
  await closeModal(page);
  await button(page, 'Own squads').click();
  await seatEight();
  await checkScreen(page, 'setup-own');
  await button(page, /^Preset/).click();
  await seatEight();
  await page.getByLabel("Who holds Vader's squad").selectOption('person');
  await checkScreen(page, 'setup-preset');
  await startGame(page);

  await playUntil(page, (kind) => kind === 'curtain');
  await checkScreen(page, 'curtain');
  await playOne(page);
  const rows = await page
    .locator('.tile')
    .evaluateAll((tiles) => tiles.map((each) => each.getBoundingClientRect().top));
  expect([rows.length, new Set(rows).size]).toEqual([31, 1]);
  await button(page, /^One dial for all/).click();
  await checkScreen(page, 'plan-many-31');
  await setDial(page, 'straight-2');
  await button(page, 'Ruler').click();
  await clickShip(page, 'luke');
  await clickShip(page, 'turret-b');
  await checkScreen(page, 'ruler');
  await page.keyboard.press('Escape');
  await tile(page, 'vader').click();
  await settled(page);
  await checkScreen(page, 'ship-card');
});

test("an enemy's card has its whole dial, marks none of it, and keeps off the ship", async ({ resume }) => {
  const { page } = await resume(OPEN_SKY, { holders: { imperials: null } });
  await playUntil(page, (kind) => kind === 'plan');
  await page.keyboard.press('f');
  const { x } = await pointAt(page, 'ship:academy-9');
  const card = page.getByRole('article', { name: "Academy 9's card" });
  await expect(card.getByRole('group', { name: 'Its dial' }).getByRole('img')).toHaveCount(16);
  await expect(card.locator('[aria-pressed], [data-dial]')).toHaveCount(0);
  const box = await card.boundingBox();
  expect(x < box.x || x > box.x + box.width).toBe(true);
  await checkScreen(page, 'enemy-card');
});
