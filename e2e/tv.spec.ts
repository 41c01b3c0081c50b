import type { ElectronApplication, Page } from '@playwright/test';
import { librarySchemas } from '../src/shared/protocol/library';
import { seriousFaults } from './access';
import { expect, test } from './app';
import { NO_ROUTINE, prepare, type Position } from './staging';
import { menuItem, openTv } from './system';
import { button, concede, continueGame, drawn, drawnOf, fromMenu, log, paceList, panel, settled } from './table';
import { call, courseOf, letHide, overhear, stopClockAt, unpacked } from './tampering';
import { COMPUTERS_ONLY, dial, newGame, playOne, playUntil, safeDial } from './trench';

/** Black 12 is ionised, so it will drift into Luke's sights, and he has a token to spend on his dice. */
const CLOSING_IN: Position = ({ trench }) =>
  trench({
    luke: { at: [600, 300, 0], focus: 1 },
    wedge: { at: [100, 100, 0] },
    'black-12': { at: [1080, 300, 180], ion: 1 },
    'academy-9': { at: [1700, 600, 180] },
    vader: { at: [1700, 800, 180] },
  })
    .begin('planning')
    .dice({ red: ['focus', 'focus', 'focus'] });

/** Opens the TV, and records all that the main process sends it on any channel. */
async function openWatchedTv(app: ElectronApplication, open?: () => Promise<unknown>): Promise<Page> {
  await app.evaluate(({ app }) => {
    globalThis.sent = [];
    app.once('web-contents-created', (_event, contents) => {
      const send = contents.send.bind(contents);
      contents.send = (channel, message) => (globalThis.sent.push(message), send(channel, message));
    });
  });
  return openTv(app, open);
}

const sent = async (app: ElectronApplication) => unpacked(await app.evaluate(() => globalThis.sent));
const status = (tv: Page) => tv.getByRole('heading', { level: 1 });
const question = (tv: Page) => tv.getByRole('region', { name: 'The open question' });
const newestLine = (tv: Page) => log(tv).getByRole('listitem').first().locator('strong').textContent();
const ghosts = async (page: Page) => Object.keys(await drawn(page)).filter((key) => /ghost|landing/.test(key));

/** The TV has shown all that it was sent. It counts no secret choice, so its step is not the window's. */
async function inStep(app: ElectronApplication, page: Page, tv: Page) {
  await settled(page);
  await expect(tv.locator('.tv')).toBeVisible();
  const { update } = (await sent(app)).findLast((message) => message.update);
  await expect(tv.locator('.tv')).toHaveAttribute('data-step', String(update.step));
}

/** Sets a dial and hovers over another, which the laptop shows and the TV must not. */
async function planInSecret(app: ElectronApplication, page: Page, tv: Page, side: string) {
  const lastUpdate = await overhear(page);
  await playUntil(page, (kind) => kind === 'plan');
  await playOne(page);
  await dial(page, await safeDial(page, ['straight-2'])).hover();
  await inStep(app, page, tv);
  expect(await ghosts(page)).not.toEqual([]);

  await expect(status(tv)).toHaveText(`${side} are planning`);
  expect(Object.keys(await drawn(tv))).toContain('ship:luke');
  expect(await ghosts(tv)).toEqual([]);
  await expect(question(tv)).toBeHidden();
  expect(await tv.content()).not.toMatch(/data-dial|straight|bank \d|ghost/i);
  const tables = (await sent(app)).flatMap(({ update }) => update ?? []);
  expect(tables.at(-1).waitingFor).toEqual((await lastUpdate()).waitingFor);
  for (const { view, aids, decisions, ...rest } of tables) {
    expect([view.side, view.dials, aids.dials, decisions]).toEqual([null, {}, {}, []]);
    expect(JSON.stringify(rest)).not.toMatch(/"(dials?|orders|lesson|bearing|template)":/);
  }
  expect((await lastUpdate()).view.dials).not.toEqual({});
  return lastUpdate();
}

async function showsMovesAndDice(app: ElectronApplication, page: Page, tv: Page) {
  const dice = tv.getByRole('group', { name: 'Attack dice' }).getByRole('img', { name: /hit|crit|focus|blank/ });
  await playUntil(page, async () => {
    await inStep(app, page, tv);
    return (await dice.count()) > 0;
  });
  const { 'ship:luke': luke, 'ship:black-12': target, 'ship:wedge': wedge } = await drawn(tv);
  expect(target.x - luke.x, 'they began about as far apart as Luke and Wedge').toBeLessThan((luke.x - wedge.x) / 2);
  await expect(log(page).getByRole('listitem').last()).toContainText(await newestLine(tv));

  await expect(question(tv).getByRole('heading')).toHaveText(
    await panel(page).getByRole('heading').first().innerText(),
  );
  await expect(question(tv).getByRole('listitem').first()).toContainText(/Spend the focus.*1\.13 damage/);
}

test('in a hot-seat game the TV shows neither side planning, and then the moves, dice and log', async ({ resume }) => {
  const { app, page } = await resume(CLOSING_IN, { settings: NO_ROUTINE });
  const tv = await openWatchedTv(app, () => fromMenu(page, 'Open the TV window'));
  await button(page, 'Menu').blur();
  await planInSecret(app, page, tv, 'Rebels');
  await playUntil(page, (kind) => kind === 'curtain');
  await tv.reload();
  await planInSecret(app, page, tv, 'Imperials');
  await showsMovesAndDice(app, page, tv);
  expect(await seriousFaults(tv)).toEqual([]);
});

test('against the computer the TV keeps the dials too, can change nothing, and plays in step', async ({
  launch,
  folder,
}) => {
  prepare(folder, CLOSING_IN, { holders: { imperials: null }, settings: NO_ROUTINE });
  const { app, page } = await launch();
  const tv = await openWatchedTv(app);
  await expect(tv.getByText('The table appears here')).toBeVisible();
  expect(await seriousFaults(tv)).toEqual([]);
  await continueGame(page);
  const { epoch, decisions } = await planInSecret(app, page, tv, 'Rebels');

  await tv.evaluate(() => window.yavin.tellWindow({ type: 'tv', isOpen: false }));
  for (const method of Object.keys(librarySchemas))
    expect((await call(tv, method)).message, method).toBe("Only the host's own window may ask that.");
  const { seat, id: decision } = decisions[0];
  const atTable = [
    ['choose', { seat, decision, option: 'commit' }, /not your seat/],
    ['suggest', { seat, decision }, /no longer open/],
    ['undo', {}, /no choice to undo/],
  ];
  for (const [method, params, why] of atTable) expect((await call(tv, method, params, epoch)).message).toMatch(why);
  expect(await tv.evaluate(() => [typeof require, window.open(location.href)])).toEqual(['undefined', null]);
  const contents = await (
    await app.browserWindow(tv)
  ).evaluate(({ webContents }) => ({
    ...webContents.getLastWebPreferences(),
    isMuted: webContents.isAudioMuted(),
    zoom: webContents.getZoomFactor(),
  }));
  expect(contents).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false, isMuted: true });
  expect(contents.zoom).toBeGreaterThan(1);
  expect(await page.evaluate(() => devicePixelRatio)).toBe(1);

  // The last dial is committed at a pace that can be watched.
  await playUntil(page, async () =>
    /commit/i.test(await panel(page).locator('.primary:enabled').allInnerTexts().then(String)),
  );
  await menuItem(app, 'slow');
  await expect(paceList(page)).toHaveValue('slow');
  await stopClockAt(tv, ' is moving');
  await panel(page).locator('.primary').click();
  await expect(status(tv)).toHaveText('Academy 9 is moving');
  expect((await courseOf(tv, 'ship:academy-9', () => inStep(app, page, tv))).length).toBeGreaterThan(2);
  await menuItem(app, 'instant');
  await showsMovesAndDice(app, page, tv);

  await Promise.all([
    tv.waitForEvent('close'),
    (await app.browserWindow(page)).evaluate((main) => void setImmediate(() => main.close())),
  ]);
});

for (const [how, leave, comeBack] of [
  ['hidden', 'hide', 'show'],
  ['minimised', 'minimize', 'restore'],
]) {
  test(`with the window ${how}, the computer plays on and the TV with it, and the window catches up`, async ({
    launch,
  }) => {
    test.skip(how === 'minimised' && !process.env.XDG_CURRENT_DESKTOP, 'Only a window manager can minimise a window.');
    const { app, page } = await launch();
    const [tv, window] = [await openWatchedTv(app), await app.browserWindow(page)];
    await newGame(page, { holders: COMPUTERS_ONLY, pace: 'Fast' });
    await letHide(page);
    await window.evaluate((main, way) => main[way](), leave);
    await expect.poll(() => page.evaluate(() => document.hidden)).toBe(true);

    const stepOnTv = async () => Number(await tv.locator('.tv').getAttribute('data-step'));
    await expect(log(tv)).toContainText('flew a');
    const ships = await drawnOf(tv, 'ship');
    await expect.poll(stepOnTv).toBeGreaterThan((await stepOnTv()) + 2);
    await expect.poll(() => drawnOf(tv, 'ship')).not.toEqual(ships);

    await window.evaluate((main, way) => main[way](), comeBack);
    await button(page, 'Pause').click();
    await inStep(app, page, tv);
    await expect(log(page)).toContainText(await newestLine(tv));
  });
}

test('with the window hidden and no TV, the computer plays on', async ({ launch }) => {
  const { app, page } = await launch();
  await newGame(page, { holders: COMPUTERS_ONLY, pace: 'Fast' });
  await letHide(page);
  await (await app.browserWindow(page)).evaluate((main) => main.hide());
  await expect.poll(() => page.evaluate(() => document.hidden)).toBe(true);
  const shownStep = () => page.evaluate(() => Number(document.querySelector('.game').dataset.step));
  await expect.poll(shownStep).toBeGreaterThan((await shownStep()) + 5);
});

test('Battle Monopoly appears with its cash, leaving calms the TV, and a result is announced', async ({ launch }) => {
  const { app, page } = await launch();
  await menuItem(app, 'instant');
  await button(page, 'Quick game: Battle Monopoly').click();
  await settled(page);
  const tv = await openWatchedTv(app, () => page.keyboard.press('ControlOrMeta+t'));
  await inStep(app, page, tv);
  await expect(tv.locator('canvas')).toBeVisible();
  const cash = await page.locator('.player-tile .money').allInnerTexts();
  expect(cash.length).toBeGreaterThan(1);
  const ranked = tv.getByRole('list', { name: 'Ranking by net worth' }).locator('.money');
  expect((await ranked.allInnerTexts()).sort()).toEqual(cash.sort());
  expect(await seriousFaults(tv)).toEqual([]);

  await (await app.browserWindow(tv)).evaluate((window) => window.setContentSize(1920, 1080));
  const logSize = () => log(tv).evaluate((lines) => parseFloat(getComputedStyle(lines).fontSize) * devicePixelRatio);
  await expect.poll(logSize).toBeGreaterThan(28);

  await menuItem(app, 'home');
  await expect(tv.getByText('The table appears here')).toBeVisible();
  await newGame(page);
  await concede(page, /Rebels/);
  await expect(tv.getByRole('region', { name: 'Result' })).toContainText('The Imperials win');
  await Promise.all([tv.waitForEvent('close'), menuItem(app, 'tv')]);
});
