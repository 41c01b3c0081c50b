// The guest's page round the games: taking a seat, the frames, and coming back.
import type { Page } from '@playwright/test';
import { seriousFaults } from './access';
import { ask, expect, invite, takeSeats, tap, test, turn } from './guests';
import { FOR_SALE, TARGETS } from './positions';
import { button, closeRecap, continueGame, dialog, ending, fromMenu, log, panel, step } from './table';
import { expectThumbSized } from './thumbs';

const seat = (page: Page, id: string) => page.locator(`[data-seat="${id}"]`);
const named = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const guestsOf = async (host: Page) => (await ask(host, 'home')).hosting.guests;

/** Loads the page afresh, and gives the bytes that came over HTTP, headers included, by the time its art is painted. */
async function weigh(page: Page): Promise<number> {
  const isLoaded = async () => {
    await expect(page.locator('.poster[data-painted]')).toBeVisible();
    await expect(page.locator('.seat-art img').first()).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
  };
  // Files that were still on their way would be counted twice.
  await isLoaded();
  const devTools = await page.context().newCDPSession(page);
  let bytes = 0;
  devTools.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await devTools.send('Network.enable');
  await devTools.send('Network.setCacheDisabled', { cacheDisabled: true });
  await page.reload();
  await isLoaded();
  await devTools.detach();
  return bytes;
}

function breakStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Storage is switched off.', 'SecurityError');
    },
  });
}

test('a phone on plain HTTP takes a seat, is told of its turn, and comes back from all that can befall it', async ({
  resume,
  launch,
  visit,
}) => {
  const { app, page: first } = await resume(FOR_SALE);
  const { port, hash } = new URL(await invite(first, ['luke']));
  await ask(first, 'setHosting', { publicUrl: `http://table.test:${port}` });
  const phone = await visit(`http://table.test:${port}/#wrong`, { device: 'smallPhone' });
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  await expect(phone.getByRole('alert')).toContainText('key');
  await phone.addInitScript(breakStorage);
  await phone.evaluate((hash) => void (location.hash = hash), hash);
  await expect(seat(phone, 'luke')).toContainText('Free');
  await expect(button(phone, 'Use as the TV')).toBeHidden();
  const bytes = await weigh(phone);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(250_000);
  await expectThumbSized(phone);
  expect(await seriousFaults(phone)).toEqual([]);

  // The game's code fails to arrive once.
  const network = await phone.context().newCDPSession(phone);
  await network.send('Network.enable');
  await network.send('Network.setBlockedURLs', { urls: ['*/PhoneScreen-*'] });
  const failed = phone.waitForEvent('requestfailed');
  await takeSeats(phone, 'Cy', ['luke']);
  await failed;
  await network.send('Network.setBlockedURLs', { urls: [] });
  await expect(panel(phone)).toBeVisible();
  await expect(phone).toHaveTitle(/^Your turn/);
  await expect(panel(first)).toBeHidden();
  await turn(phone);
  await expect(phone.locator('.game.phone')).toBeVisible();
  await turn(phone);

  // A choice made while the host is down counts once when it is back.
  const before = await step(phone);
  await app.close();
  await expect(phone.getByText('Reconnecting to the host')).toBeVisible();
  await tap(panel(phone).locator('.primary'));
  const { app: again, page: host } = await launch();
  // The tests' fixed numbers would give the table the same epoch as before, which a real restart never does.
  await again.evaluate(() => process.getBuiltinModule('crypto').randomInt(2));
  await continueGame(host);
  await expect(log(host)).toContainText("Yoda's Hut");
  await expect(panel(phone)).toContainText("Yoda's Hut is for sale");
  await expect(phone.getByText('Reconnecting to the host')).toBeHidden();
  await expect(phone.locator('.game')).toHaveAttribute('aria-busy', 'false');
  await expect(phone.locator('.notice')).toBeHidden();
  expect(await step(phone)).toBe(before + 1);

  // The host's dialog holds the computer up, and the guest is told so.
  await fromMenu(host, 'Recap');
  await tap(named(phone, 'Menu'));
  await tap(button(phone, 'Let the computer play for me'));
  await expect(phone.getByText('The host has paused the game')).toBeVisible();
  await expectThumbSized(phone);
  await tap(button(phone, 'Take back Luke Skywalker'));
  await expect(panel(phone)).toBeVisible();
  await closeRecap(host);

  await tap(named(phone, 'Menu'));
  await tap(button(phone, 'Concede or end early'));
  await tap(phone.getByText('Concede for Luke').first());
  await expectThumbSized(phone);
  await tap(button(phone, 'Concede for Luke'));
  await expect(ending(phone)).toContainText('Darth Vader wins');
  await expect(phone).toHaveTitle('Yavin Tabletop');
  await expectThumbSized(phone);

  await button(host, 'Home').last().click();
  await expect(phone.getByRole('heading', { name: 'Waiting for the host' })).toBeVisible();

  const retried = phone.waitForEvent('websocket');
  await button(host, 'Stop hosting').click();
  await retried;
  await expect(phone.getByRole('heading', { name: 'The host has stopped hosting' })).toBeVisible();
  await expect(phone.getByText('Reconnecting to the host')).toBeHidden();
  await invite(host);
  await expect(phone.getByRole('heading', { name: 'Waiting for the host' })).toBeVisible();
});

test('a laptop watches, asks for a seat, plays with only what a guest may do, and becomes the TV', async ({
  resume,
  visit,
}) => {
  const { page: host } = await resume(TARGETS);
  const laptop = await visit(await invite(host), { device: 'laptop' });
  await expect(seat(laptop, 'wedge')).toContainText('Ask the host');
  await expect(seat(laptop, 'vader')).toContainText('Arrives in round 2');
  expect(await weigh(laptop)).toBeLessThan(250_000);
  await button(laptop, 'Just watch').click();
  await expect(laptop.getByRole('region', { name: 'The open question' })).toContainText('Choose a target for Wedge');
  await expect(laptop.getByRole('region', { name: 'Now playing' })).toContainText('Waiting for Ada');

  await named(laptop, 'Menu').click();
  await button(laptop, 'Take a seat').click();
  await laptop.getByLabel('Your name').fill('Cy');
  await seat(laptop, 'vader').click();
  await seat(laptop, 'wedge').click();
  await expect(seat(laptop, 'vader')).toHaveAttribute('aria-pressed', 'false');
  await named(laptop, 'Ask the host').click();
  await expect(laptop.getByRole('status')).toContainText('Waiting for the host to answer');
  const [{ id }] = await guestsOf(host);
  await ask(host, 'declineGuest', { id });
  await expect(laptop.getByRole('alert')).toHaveText("The host did not give you Wedge's squad.");
  await ask(host, 'moveGuest', { id, seats: ['wedge'] });
  await expect(panel(laptop)).toContainText('Choose a target for Wedge');

  await named(laptop, 'Menu').click();
  await expect(laptop.getByRole('region', { name: 'Who is here' })).toContainText("at the host's screen");
  await expect(button(laptop, /Save points|Replay|campaign|home screen|TV window|Invite/)).toHaveCount(0);
  await expect(laptop.getByRole('combobox', { name: 'Pace' })).toHaveCount(0);
  await button(laptop, 'Settings').click();
  await dialog(laptop, 'Settings').getByLabel('Reduced').check();
  await dialog(laptop, 'Settings').getByLabel('Pick turret targets').uncheck();
  await named(laptop, 'Close').click();
  await named(laptop, 'Rules').click();
  await laptop.getByRole('searchbox').fill('Wedge Antilles');
  await expect(laptop.getByRole('navigation', { name: 'Search results' })).toContainText('Wedge Antilles');
  await laptop.reload();
  await expect(laptop.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await named(laptop, 'Menu').click();
  await expect(laptop.getByLabel('Pick turret targets')).not.toBeChecked();
  expect((await ask(host, 'home')).settings).toMatchObject({ motion: 'system', routine: { turrets: true } });

  await ask(host, 'removeGuest', { id, locksOut: false });
  await expect(laptop.getByRole('alert')).toContainText('removed');
  await button(laptop, 'Join afresh').click();
  await expect(laptop.getByLabel('Your name')).toHaveValue('Cy');
  await button(laptop, 'Use as the TV').click();
  await expect(laptop.locator('.tv')).toContainText('Choose a target for Wedge');
  expect(await laptop.locator('.tv').boundingBox()).toMatchObject({
    width: expect.closeTo(1280, 0),
    height: expect.closeTo(720, 0),
  });
  await expect(laptop.getByRole('img', { name: /QR/ })).toBeVisible();
  await ask(host, 'setHosting', { isLocked: true });
  await expect(laptop.getByRole('img', { name: /QR/ })).toBeHidden();
  const tokens = await laptop.evaluate(() => [localStorage['yavin-token'], localStorage['yavin-tv-token']]);
  expect(new Set(tokens.filter(Boolean)).size).toBe(2);
});
