// A dogfight's set-up by mouse and by touch, and what asteroids and objectives add to the table.
import type { Page } from '@playwright/test';
import { DEFAULT_DOGFIGHT } from '../src/shared/x-wing/dogfight';
import { checkScreen } from './access';
import { ask, expect, test, tap, touch } from './guests';
import { mainButton, sitDown, slide, tapMain } from './phone-trench';
import type { Position } from './staging';
import { act, asking, button, drawn, keysOf, log, option, panel, pressEnter, prompt, setPace, settled } from './table';
import { dial, setDial, tile } from './trench';

/** Both sides fly Rebels. The Blues' squad is the cheaper, so they choose who has the initiative. */
async function startMirrorMatch(page: Page) {
  const squad = (name: string, pilot: string) => ({ name, side: 'rebels', ships: [{ pilot, upgrades: [] }] });
  const squads = { rebels: squad('Falcon', 'hansolo'), imperials: squad('Rookie', 'rookiepilot') };
  const holders = { rebel1: { type: 'person', name: 'Ada' }, imperial1: { type: 'person', name: 'Bo' } };
  await ask(page, 'newGame', { game: 'dogfight', setup: { ...DEFAULT_DOGFIGHT, squads }, holders, seed: 1 });
  await page.reload();
  await settled(page);
  await setPace(page, 'Instant');
}

const heldPlace = (page: Page) => panel(page).getByText(/ is at \d+/);
const mission = (page: Page) => page.getByRole('region', { name: 'The mission' });

async function drag(page: Page, from: { x: number; y: number }, to: { x: number; y: number }) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

test('a dogfight is set up by mouse', async ({ launch }) => {
  const { page } = await launch();
  await startMirrorMatch(page);
  await expect(mission(page).getByText('Initiative')).toHaveCount(0);
  await pressEnter(page);
  await expect(mission(page).getByRole('group', { name: 'Blues' })).toContainText('Initiative');
  await option(page, 'in-the-middle').click();
  await pressEnter(page);

  await button(page, 'Asteroid 1').click();
  const { 'asteroid:0': first, 'asteroid:held': held } = await drawn(page);
  await drag(page, held, { x: first.x + 30, y: first.y });
  await expect(panel(page).locator('.warning')).toContainText('beyond range 1 of every other asteroid');
  await expect(button(page, 'Place the asteroid')).toBeDisabled();
  await checkScreen(page);

  const place = { x: first.x, y: first.y - 110 };
  await page.mouse.click(place.x, place.y);
  await drag(page, (await drawn(page)).handle, { x: place.x, y: place.y - 60 });
  await expect(heldPlace(page)).toContainText(/^Asteroid 1 .* heading 90\./);
  await page.mouse.move(place.x, place.y);
  await page.mouse.wheel(0, 120);
  await expect(heldPlace(page)).toContainText('heading 75.');
  await page.keyboard.press('e');
  await expect(heldPlace(page)).toContainText('heading 60.');
  await act(page, () => button(page, 'Place the asteroid').click());
  const near = ({ x, y }) => ({ x: expect.closeTo(x, -0.5), y: expect.closeTo(y, -0.5) });
  expect((await drawn(page))['asteroid:1']).toEqual(near(place));
  for (let left = 4; left > 0; left--) await pressEnter(page);

  // The Reds take the top edge, so what lay above the middle then lies to its left.
  const { 'edge:top': top, 'edge:left': left } = await drawn(page);
  await page.mouse.click(top.x, top.y);
  await act(page, () => button(page, 'Take the top edge').click());
  expect((await drawn(page))['asteroid:1']).toEqual(near({ x: top.x - (left.y - place.y), y: left.y }));

  await pressEnter(page);
  await expect(prompt(page)).toHaveText('Deploy Han');
  for (const key of 'qqq') await page.keyboard.press(key);
  await expect(heldPlace(page)).toContainText(/^Han is at 57, \d+, heading 45/);
  await act(page, () => button(page, /^Deploy/).click());
  await expect(page.getByRole('dialog', { name: 'Planning curtain' })).toContainText(
    /Pass the screen to the (Reds|Blues)/,
  );
});

test('asteroids are placed and an edge is taken by touch', async ({ launch, visit }) => {
  const { page } = await launch();
  await startMirrorMatch(page);
  await pressEnter(page);
  await option(page, 'in-the-middle').click();
  await pressEnter(page);
  const phone = await sitDown(page, visit, 'smallPhone', ['rebel1']);

  await tap(button(phone, 'Asteroid 1'));
  const { 'asteroid:0': first, 'asteroid:held': held } = await drawn(phone);
  await slide(phone, [held, { x: first.x + 25, y: first.y }]);
  await expect(mainButton(phone)).toBeDisabled();
  const place = { x: first.x + 95, y: first.y };
  await touch(phone, [place]);
  await slide(phone, [(await drawn(phone)).handle, { x: place.x - 50, y: place.y }]);
  await expect(heldPlace(phone)).toContainText(/^Asteroid 1 .* heading 180\./);
  await checkScreen(phone);
  await tapMain(phone);
  for (let turns = 2; turns > 0; turns--) {
    await expect(prompt(page)).toContainText('Place asteroid');
    await settled(page);
    await pressEnter(page);
    await expect(prompt(phone)).toContainText('Place asteroid');
    await tapMain(phone);
  }

  await expect(prompt(phone)).toContainText('Which edge');
  await touch(phone, [(await drawn(phone))['edge:bottom']]);
  await expect(mainButton(phone)).toContainText('Take the bottom edge');
  await tapMain(phone);
  await expect(log(page)).toContainText('The Reds took the bottom edge');
});

/** Rookie 1 is about to fly onto an asteroid, Dutch is at the way out, and another asteroid lies between Wedge and a TIE. */
const IN_THE_FIELD: Position = ({ space }) => {
  const ship = (pilot: string, x: number, y: number, heading = 0) => ({ pilot, upgrades: [], pose: { x, y, heading } });
  const rebels = [ship('rookiepilot', 350, 500), ship('dutchvander', 800, 500), ship('wedgeantilles', 330, 300)];
  return space({
    title: 'The courier',
    briefing: 'Dutch has the plans.',
    asteroids: [
      { shape: 6, pose: { x: 470, y: 500, heading: 0 } },
      { shape: 6, pose: { x: 560, y: 300, heading: 90 } },
    ],
    squads: [
      { side: 'rebels', label: 'Gold flight', round: 1, station: 'rebelLine', ships: rebels },
      {
        side: 'imperials',
        label: 'Picket',
        round: 1,
        station: 'imperialLine',
        ships: [ship('academypilot', 800, 300, 180)],
      },
    ],
    objectives: [{ type: 'leave', side: 'rebels', ships: ['Dutch', 'Wedge'], edge: 'right' }],
  })
    .begin('planning')
    .dice({ red: ['hit', 'focus'] });
};

test('a strike, a getaway and an obstructed shot are shown', async ({ resume }) => {
  const { page } = await resume(IN_THE_FIELD);
  await expect(mission(page)).toContainText('Dutch has the plans.');
  await expect(mission(page)).toContainText('0 of 2 away');
  await page.keyboard.press('Enter');
  expect(await keysOf(page, 'objective')).toEqual(['objective:dutch', 'objective:wedge']);
  expect(await keysOf(page, 'exit')).toEqual(['exit:right']);
  await dial(page, 'turn-left-2').hover();
  expect(await keysOf(page, 'struck')).toEqual([]);
  await dial(page, 'straight-2').hover();
  await expect.poll(() => keysOf(page, 'struck')).toEqual(['struck:0']);
  await checkScreen(page);
  for (let ships = 3; ships > 0; ships--) await setDial(page, 'straight-2');
  await pressEnter(page);
  await page.keyboard.press('Enter');
  await setDial(page, 'straight-2');
  for (let left = 5; left > 0 && (await asking(page)) !== 'attack'; left--) await pressEnter(page);

  await expect(log(page)).toContainText(/Rookie 1 struck an asteroid\s*Rookie 1 lost a shield/);
  await expect(log(page)).toContainText('Dutch got away');
  await expect(tile(page, 'dutch')).toContainText('away');
  await expect(mission(page)).toContainText('1 of 2 away');
  expect(await keysOf(page, 'grounded')).toEqual(['grounded:rookie-1']);
  await expect(panel(page)).toContainText('Range 2, obstructed');
  await expect.poll(() => keysOf(page, 'obstructing')).toEqual(['obstructing:1']);
  await pressEnter(page);
  expect(await keysOf(page, 'die')).toContain('die:obstructed');
});
