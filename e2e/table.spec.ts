import type { Page } from '@playwright/test';
import type { Point } from '../src/shared/geometry/plane';
import { expect, test } from './app';
import { OPEN_SKY, REROLL, TARGETS } from './positions';
import { prepare } from './staging';
import {
  button,
  drawn,
  log,
  option,
  panel,
  pointAt,
  pressEnter,
  pressMain,
  prompt,
  settled,
  wholeTable,
} from './table';
import { openGame, overhear, request } from './tampering';
import { COMPUTERS_ONLY, clickShip, dial, newGame, playUntil, setDial, tile } from './trench';

const IMPERIAL_PLAYER = { ...COMPUTERS_ONLY, 'TIE squad 1': 'Bo', "Vader's squad": 'Bo' };

async function dragFrom(page: Page, { x, y }: Point, by: Point) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + by.x, y + by.y, { steps: 3 });
  await page.mouse.up();
  return { x: x + by.x, y: y + by.y };
}

for (const renderer of ['canvas', 'webgl'] as const) {
  test(`the fullest table fits 1280 by 720 and is drawn by the ${renderer} renderer`, async ({ launch }) => {
    const { app, page } = await launch({ renderer });
    await newGame(page, { seats: [4, 4] });
    await playUntil(page, (kind) => kind === 'plan');
    // The fallback runtime has WebGL only where its ANGLE libraries could be found.
    const hasWebGl = await page.evaluate(() => document.createElement('canvas').getContext('webgl') !== null);
    if (renderer === 'webgl' && !hasWebGl) console.warn('This Electron has no WebGL, so only its fallback is tested.');
    await expect(page.locator('canvas')).toHaveAttribute('data-renderer', hasWebGl ? renderer : 'canvas');
    await expect(page.locator('.tile')).toHaveCount(31);
    for (const part of [tile(page, 'vader'), dial(page, 'enter'), button(page, /^Set Straight/), log(page)]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }

    await wholeTable(page);
    const pieces = await drawn(page);
    const coloursAround = (key: string) =>
      app.evaluate(async ({ BrowserWindow }, { x, y }) => {
        const area = { x: Math.round(x) - 11, y: Math.round(y) - 11, width: 22, height: 22 };
        const pixels = (await BrowserWindow.getAllWindows()[0].webContents.capturePage(area)).toBitmap();
        const seen = { orange: 0, blue: 0 };
        for (let at = 0; at < pixels.length; at += 4) {
          const redOverBlue = pixels[at + 2] - pixels[at];
          if (Math.abs(redOverBlue) > 90) seen[redOverBlue > 0 ? 'orange' : 'blue']++;
        }
        // A TIE's engines glow red, so a few pixels do not count.
        return Object.keys(seen).filter((colour) => seen[colour] > (seen.orange + seen.blue) / 3);
      }, pieces[key]);
    expect(await coloursAround('ship:luke')).toEqual(['orange']);
    expect(await coloursAround('ship:academy-14')).toEqual(['blue']);
  });
}

test('ships are deployed by dragging and turning, and a bad place is refused with its reason', async ({ launch }) => {
  const { page } = await launch();
  const lastUpdate = await overhear(page);
  await newGame(page);
  await settled(page);
  await wholeTable(page);
  const drag = async (key: string, by: Point) => dragFrom(page, (await drawn(page))[key], by);

  await drag('ship:luke', { x: 200, y: -150 });
  await expect(panel(page)).toContainText('Luke must be wholly on the table, behind the Rebel line.');
  await expect(panel(page).locator('.primary')).toBeDisabled();

  const dropped = await drag('ship:luke', { x: -200, y: 0 });
  const grip = (await drawn(page)).handle;
  await drag('handle', { x: dropped.x - grip.x, y: -60 });
  await pressMain(page);
  expect((await drawn(page))['ship:luke'].y).toBeCloseTo(dropped.y, 0);
  expect((await lastUpdate()).view.ships[0].pose.heading).toBe(90);
});

test('the wheel and a pinch zoom, a drag pans, and a click that wobbles is still a click', async ({ launch }) => {
  const { page } = await launch();
  const session = await page.context().newCDPSession(page);
  // The page looks for a touch screen once, as it loads.
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await page.reload();
  await newGame(page);
  await settled(page);
  await wholeTable(page);
  const span = async () => {
    const { 'ship:turret-a': from, 'ship:turret-b': to } = await drawn(page);
    return Math.hypot(to.x - from.x, to.y - from.y);
  };
  const [fitted, { x, y }] = [await span(), await pointAt(page, 'ship:turret-c')];
  const zoom = () => expect.poll(async () => (await span()) / fitted);

  for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, -100);
  await zoom().toBeCloseTo(Math.exp(0.6), 1);
  const before = (await drawn(page))['ship:turret-c'];
  await dragFrom(page, { x: x + 100, y }, { x: -60, y: 40 });
  const after = (await drawn(page))['ship:turret-c'];
  expect([after.x - before.x, after.y - before.y]).toEqual([expect.closeTo(-60), expect.closeTo(40)]);

  await dragFrom(page, after, { x: 2, y: 0 });
  await page.mouse.move(0, 0);
  await expect(page.getByRole('article', { name: "Turret C's card" })).toBeVisible();

  await page.keyboard.press('Escape');
  await button(page, 'Whole table').click();
  await drawn(page);
  const fingers = (apart: number) => [-1, 1].map((side, id) => ({ id, x: x + 100 + (side * apart) / 2, y }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(80) });
  for (const apart of [120, 160])
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(apart) });
  await zoom().toBeCloseTo(2, 1);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.keyboard.press('f');
  await zoom().toBeCloseTo(1, 1);
});

test('a dial shows its ghost and warnings, can go to several ships, and the ship ends on its ghost', async ({
  resume,
}) => {
  const { page } = await resume(OPEN_SKY, { holders: { imperials: null } });
  await option(page, 'upper').click();
  await playUntil(page, (kind) => kind === 'plan');

  await wholeTable(page);
  await dial(page, 'turn-left-3').hover();
  await expect(panel(page)).toContainText('It leaves the table and is destroyed.');
  await dial(page, 'enter').hover();
  await expect(panel(page)).toContainText('not over the trench');
  await dial(page, 'bank-right-3').hover();
  const ghost = (await drawn(page))['ghost:gold-4'];
  await setDial(page, 'bank-right-3');

  await clickShip(page, 'wedge');
  await tile(page, 'biggs').click({ modifiers: ['Shift'] });
  await expect(prompt(page)).toHaveText('Set a dial for 2 ships');
  await setDial(page, 'straight-4');
  await expect(panel(page)).toContainText('3 of 8 set');
  await button(page, 'One dial for all 5').click();
  await setDial(page, 'straight-3');
  await expect(prompt(page)).toHaveText('Every dial is set');

  await pressMain(page);
  await expect(prompt(page)).toHaveText('Choose an action for Gold 4');
  expect((await drawn(page))['ship:gold-4']).toEqual(ghost);
});

test('the table measures: a ruler, a refused shot, a legal shot, and a ship card', async ({ resume, folder }) => {
  const aiming = prepare(folder, TARGETS);
  const { page } = await resume(OPEN_SKY, { holders: { imperials: null } });
  const measurement = page.getByLabel('Measurement');
  await playUntil(page, (kind) => kind === 'plan');

  await wholeTable(page);
  await button(page, 'Ruler').click();
  await clickShip(page, 'turret-a');
  await clickShip(page, 'turret-b');
  await expect(measurement).toHaveText('Out of range · 360 mm');
  await page.keyboard.press('Escape');

  await pointAt(page, 'ship:academy-9');
  await expect(measurement).toHaveText(/^Beyond range 3 · \d+ mm$/);
  await expect(page.getByRole('article', { name: "Academy 9's card" })).toContainText(
    /The computer.*TIE Fighter · TIE squad 1/,
  );

  const fitted = (await drawn(page))['ship:luke'];
  await page.keyboard.press('+');
  expect((await drawn(page))['ship:luke']).not.toEqual(fitted);
  await button(page, 'Whole table').click();
  expect((await drawn(page))['ship:luke']).toEqual(fitted);

  await page.mouse.move(0, 0);
  await openGame(page, aiming);
  await expect(measurement).toHaveText(/^Range \d · \d+ mm$/);
  const [range] = (await measurement.innerText()).match(/Range \d/)!;
  await expect(page.locator('.option.selected')).toContainText(range);
});

test('a barrel roll slides forward and back, and ends on its ghost', async ({ launch }) => {
  const { page } = await launch();
  await newGame(page, { holders: IMPERIAL_PLAYER });
  await playUntil(page, (kind) => kind === 'plan');
  await button(page, 'One dial for all 5').click();
  await setDial(page, 'straight-5');
  await pressMain(page);

  await wholeTable(page);
  const ship = await page.locator('.tile[aria-pressed=true]').getAttribute('data-ship');
  await option(page, 'barrel-roll:left:level').click();
  const level = (await drawn(page))[`ghost:${ship}`];
  await page.getByLabel('How far forward').fill('13');
  await expect.poll(async () => (await drawn(page))[`ghost:${ship}`].x).toBeLessThan(level.x);
  const ghost = (await drawn(page))[`ghost:${ship}`];
  await pressEnter(page);
  expect((await drawn(page))[`ship:${ship}`]).toEqual(ghost);
});

test('a lock rerolls the dice that are clicked', async ({ resume }) => {
  const { page } = await resume(REROLL);
  const dice = page.getByRole('group', { name: 'Attack dice' }).getByRole('button');
  while (await dice.and(page.locator('[aria-pressed=true]')).count())
    await dice.and(page.locator('[aria-pressed=true]')).first().click();
  await dice.first().click();
  await expect(panel(page).locator('.primary')).toContainText('Reroll 1 die');
  await pressMain(page);
  await expect(log(page)).toContainText('spent a lock');
});

test('ties in order are asked about once that routine is switched off', async ({ resume }) => {
  const { page } = await resume(OPEN_SKY, { holders: { imperials: null } });
  await button(page, 'Menu').click();
  await page.getByLabel('Order ships of equal skill').uncheck();
  // Replies come in order, so after this one the table has the new setting.
  await request(page, 'home');
  await page.keyboard.press('Escape');
  await button(page, 'Menu').blur();
  await playUntil(page, (kind) => kind === 'order');

  await clickShip(page, 'gold-8');
  await pressEnter(page);
  await expect(prompt(page)).toHaveText('Choose an action for Gold 8');
});
