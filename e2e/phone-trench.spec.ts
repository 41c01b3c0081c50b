import type { Page } from '@playwright/test';
import { seriousFaults } from './access';
import { ask, expect, invite, takeSeats, tap, test } from './guests';
import { mainButton, momentOn, sitDown, slide, tapButton, tapMain, tapPiece } from './phone-trench';
import { OPEN_SKY, SMALL_MAT } from './positions';
import { asking, drawn, ending, log, option, panel, prompt, setPace } from './table';
import { expectThumbSized } from './thumbs';
import { dial } from './trench';
import { inWorld } from './world';

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const chip = (phone: Page, ship: string) => phone.locator(`[data-chip="${ship}"]`);

test('a thumb deploys by dragging, pinches and pans the table, and sets dials', async ({ resume, visit }) => {
  const { page: host } = await resume(OPEN_SKY, { holders: { imperials: null } });
  const phone = await sitDown(host, visit);
  await expectThumbSized(phone);

  const start = await drawn(phone);
  const luke = start['ship:luke'];
  await slide(phone, [luke, { ...luke, x: luke.x + 120 }]);
  await expect(panel(phone)).toContainText('Luke must be wholly on the table, behind the Rebel line.');
  await expect(mainButton(phone)).toBeDisabled();
  await expectThumbSized(phone);
  const over = (await drawn(phone))['ship:luke'];
  await slide(phone, [over, { ...over, x: over.x - 150 }]);
  await expect(mainButton(phone)).toBeEnabled();
  const { handle, 'ship:luke': back } = await drawn(phone);
  await slide(phone, [handle, { x: back.x + 50, y: back.y - 50 }]);
  await expect(panel(phone)).toContainText(/Luke is at \d+, 450, heading 45\./);
  await tapButton(phone, 'Turn right');
  await tapButton(phone, 'Move up');
  await expect(panel(phone)).toContainText(/Luke is at \d+, 460, heading 30\./);
  await tapMain(phone);
  expect(inWorld(await drawn(host), 'ship:luke').y).toBeCloseTo(460, 0);
  await tapMain(phone);

  // Fingers that spread to half as wide again zoom by as much, and carry the table along as they move.
  const before = await drawn(phone);
  const { x, y } = before['ship:gold-4'];
  await slide(
    phone,
    [
      { x: x - 25, y },
      { x: x + 30, y },
    ],
    [
      { x: x + 25, y },
      { x: x + 105, y },
    ],
  );
  const pinched = await drawn(phone);
  const gap = (at) => apart(at['ship:gold-4'], at['ship:red-2']);
  expect(gap(pinched) / gap(before)).toBeCloseTo(1.5, 2);
  expect(apart(pinched['ship:gold-4'], { x: x + 67.5, y })).toBeLessThan(8);
  await slide(phone, [
    { x: 200, y: 100 },
    { x: 140, y: 130 },
  ]);
  expect((await drawn(phone))['ship:gold-4'].x).toBeCloseTo(pinched['ship:gold-4'].x - 60, 0);
  await expectThumbSized(phone);
  await tapButton(phone, 'Whole table');
  expect((await drawn(phone))['ship:academy-9'].x).toBeLessThan(360);
  await tapButton(phone, 'Back to the action');
  expect(gap(await drawn(phone))).toBeCloseTo(gap(before));

  // A tap on the dial only shows the ghost.
  const straight = inWorld(await drawn(phone), 'ghost:gold-4');
  await tap(dial(phone, 'bank-left-2'));
  await expect(dial(phone, 'bank-left-2')).toHaveAttribute('aria-pressed', 'true');
  expect(inWorld(await drawn(phone), 'ghost:gold-4').y).toBeGreaterThan(straight.y + 40);
  await expect(chip(phone, 'gold-4')).toContainText('Not set');
  await tap(dial(phone, 'enter'));
  await expect(mainButton(phone)).toBeDisabled();
  await tap(dial(phone, 'straight-2'));
  await expect(mainButton(phone)).toContainText('Next: Gold 8');
  await tapMain(phone);
  await expect(chip(phone, 'gold-4')).toContainText('Straight 2');
  expect(await seriousFaults(phone)).toEqual([]);

  await tapButton(phone, /^Several ships/);
  await expectThumbSized(phone);
  await tapButton(phone, 'One dial for all 7 on the surface');
  await expectThumbSized(phone);
  await tapMain(phone);
  await expect(prompt(phone)).toHaveText('Every dial is set');
  await expectThumbSized(phone);
  await tapMain(phone);
  await expect(log(host)).toContainText('Gold 4 flew a');
});

test('a thumb reads an enemy’s card and the trench, and slides a barrel roll', async ({ resume, visit }) => {
  const { page: host } = await resume(({ trench }) =>
    trench(
      { vader: { at: [500, 200, 0] }, wedge: { at: [810, 200, 180] }, luke: { at: '3RM' } },
      { turrets: true },
    ).activate({ vader: 'straight-2' }),
  );
  const phone = await sitDown(host, visit, 'smallPhone', ['tie1', 'vader']);
  await expectThumbSized(phone);
  await tapButton(phone, 'Ships, trench and log');
  await expectThumbSized(phone);
  await tap(phone.locator('[data-ship="wedge"]'));
  await expect(phone.getByRole('group', { name: 'Its dial' })).toBeVisible();
  await expectThumbSized(phone);
  await tapButton(phone, 'Close the card');
  await tapButton(phone, /^Trench$/);
  await expect(phone.getByRole('row', { name: /^3/ }).getByRole('cell').nth(1)).toContainText('Luke');
  await expectThumbSized(phone);
  expect(await seriousFaults(phone)).toEqual([]);
  await tapButton(phone, 'Back to your decision');

  await tap(panel(phone).locator('[data-option]', { hasText: 'Barrel roll right' }));
  const level = inWorld(await drawn(phone), 'ghost:vader');
  const { x, y, width, height } = await phone.getByRole('slider').boundingBox();
  await slide(phone, [
    { x: x + width / 2, y: y + height / 2 },
    { x: x + width, y: y + height / 2 },
  ]);
  const ghost = async () => inWorld(await drawn(phone), 'ghost:vader');
  await expect.poll(async () => (await ghost()).x - level.x).toBeCloseTo(20, 0);
  await expectThumbSized(phone);
  const promised = await ghost();
  await tapMain(phone);
  expect(apart(inWorld(await drawn(phone), 'ship:vader'), promised)).toBeLessThan(0.1);
});

test('a thumb picks a target on the table, reads the odds and rerolls one die', async ({ resume, visit }) => {
  const { page: host } = await resume(({ trench }) =>
    trench({
      wedge: { at: [620, 200, 0], locks: ['academy-10'], upgrades: [] },
      'academy-9': { at: [760, 170, 180] },
      'academy-10': { at: [800, 240, 180] },
      luke: { at: [200, 800, 0] },
    })
      .fight('wedge')
      .dice({ red: ['hit', 'focus', 'blank', 'crit'] }),
  );
  const phone = await sitDown(host, visit);
  await tap(option(phone, 'primary:academy-9'));
  await expect(mainButton(phone)).toContainText('Attack Academy 9');
  await tapPiece(phone, 'ship:academy-10');
  await expect(mainButton(phone)).toContainText('Attack Academy 10');
  await expect(phone.locator('.option.selected')).toContainText(/\d\.\d\d damage · \d+% destroy/);
  await tap(phone.locator('.option.selected summary'));
  await expect(phone.getByRole('img', { name: /^Chance of each result/ })).toBeVisible();
  await expectThumbSized(phone);
  await tapMain(phone);

  const dice = phone.getByRole('group', { name: 'Attack dice' });
  await expect(dice.getByRole('button', { pressed: true })).toHaveCount(2);
  await tap(dice.getByRole('button', { name: 'focus' }));
  await expect(mainButton(phone)).toContainText('Reroll 1 die');
  await expectThumbSized(phone);
  await tapMain(phone);
  await expect(log(host)).toContainText(/Wedge.*Academy 10.*2 damage/);
});

const ship = (pilot: string, ...upgrades: string[]) => ({ pilot, upgrades });
const SMALL_GAME = {
  squads: {
    rebels: [{ name: 'Runners', side: 'rebels', ships: [ship('rookiepilot', 'protontorpedoes'), ship('rookiepilot')] }],
    imperials: [{ name: 'Hunters', side: 'imperials', ships: [ship('bountyhunter', 'seismiccharges')] }],
  },
  hardTurrets: false,
  map: SMALL_MAT,
};

/** Down the trench where that is safe, and otherwise whatever is selected. */
async function playByThumb(phone: Page) {
  const enter = dial(phone, 'enter').and(phone.locator(':not(.barred, .warned)'));
  if (await enter.isVisible()) await tap(enter);
  await tapMain(phone);
}

test('two phones play a whole game against each other, beside the app', async ({ launch, visit }) => {
  const { page: host } = await launch();
  const table = { game: 'trench-run', setup: SMALL_GAME };
  const seats = await ask(host, 'seats', table);
  const holders = Object.fromEntries(seats.map(({ id, side }) => [id, { type: 'person', name: side }]));
  await ask(host, 'newGame', { ...table, holders, seed: 1 });
  await setPace(host, 'Instant');
  const link = await invite(host, Object.keys(holders));
  const phones = [await visit(link, { device: 'smallPhone' }), await visit(link, { device: 'phone' })];
  for (const [place, phone] of phones.entries()) await takeSeats(phone, ['Cy', 'Di'][place], [seats[place].id]);

  const isAsked = async (phone: Page) => (await momentOn(phone)) !== null && (await panel(phone).isVisible());
  async function next() {
    for (const phone of phones) if (await isAsked(phone)) return phone;
    return (await ending(host).isVisible()) ? host : null;
  }
  const kinds = new Set<string>();
  for (let choices = 0; choices < 300; choices++) {
    let page: Page;
    await expect.poll(async () => (page = await next()) !== null, { intervals: [10], timeout: 20_000 }).toBe(true);
    if (page === host) break;
    kinds.add(await asking(page));
    await expectThumbSized(page);
    await playByThumb(page);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['patrol', 'deploy', 'plan', 'slot', 'action', 'attack']));
  const verdict = /The (Rebels|Imperials) win/.exec(await ending(host).textContent())[0];
  for (const phone of phones) {
    await expect(ending(phone)).toContainText(verdict);
    await expectThumbSized(phone);
  }
});
