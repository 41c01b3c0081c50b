// The host's side of a game night, through the controls that an organiser uses.
import { once } from 'node:events';
import net from 'node:net';
import type { ElectronApplication, Page } from '@playwright/test';
import { encode } from 'uqr';
import { checkScreen } from './access';
import { expect, takeSeats, test } from './guests';
import { activate } from './keyboard';
import { openSetup } from './monopoly';
import { RICH } from './positions';
import { menuItem, openTv } from './system';
import { button, closeRecap, concede, dialog, ending, fromMenu, panel } from './table';

const invitation = (host: Page) => dialog(host, 'Invite players');
const prompts = (host: Page) => host.getByRole('region', { name: 'Guests' });
const linkIn = (host: Page) => invitation(host).getByText(/^https?:\/\/\S+#/);
const done = (host: Page) => invitation(host).getByRole('button', { name: 'Done' }).click();
const seats = (page: Page) => page.getByRole('list', { name: 'Seats' }).getByRole('listitem');
const seat = (page: Page, label: string) =>
  seats(page)
    .filter({ has: page.locator('strong', { hasText: label }) })
    .locator('.holding');

async function change(host: Page, label: string, item: RegExp) {
  await button(host, `Change ${label}`).click();
  await host.locator(':popover-open').getByRole('button', { name: item }).click();
}

/** The drawn code, read back square by square. */
async function modulesIn(page: Page) {
  return page.getByRole('img', { name: 'QR code' }).evaluate((svg: SVGSVGElement) => {
    const centres = Array.from({ length: svg.viewBox.baseVal.width }, (_, index) => index + 0.5);
    return centres.map((y) => centres.map((x) => svg.querySelector('path').isPointInFill(new DOMPoint(x, y))));
  });
}
const modulesOf = (link: string) => encode(link, { ecc: 'M', border: 4 }).data;

/** Tests run side by side, and another could take the usual port while this one's app is down. */
async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const isKeptAwake = (app: ElectronApplication) =>
  app.evaluate(({ powerSaveBlocker }) => [0, 1, 2, 3].some((id) => powerSaveBlocker.isStarted(id)));

test('guests take seats at set-up, with the code on the TV', async ({ launch, visit }) => {
  const { app, page: host } = await launch();
  await openSetup(host);
  await host.getByLabel('Name for Luke Skywalker').fill('Ada');
  expect(await isKeptAwake(app)).toBe(false);
  await activate(host, button(host, 'Invite players'), 'Shift+Tab');
  const link = await linkIn(host).textContent();
  expect(await isKeptAwake(app)).toBe(true);
  await expect(invitation(host)).toContainText('This computer is on no network');
  await expect(seats(host)).toHaveCount(8);
  await expect(seat(host, 'Luke')).toContainText(/Ada\s*at this screen/);
  expect(await modulesIn(host)).toEqual(modulesOf(link));
  await activate(host, button(host, 'Copy'));
  await expect(button(host, 'Copied')).toBeVisible();

  const tv = await openTv(app, () => button(host, 'Open the TV window').click());
  expect(await modulesIn(tv)).toEqual(modulesOf(link));
  const [bo, cy] = [await visit(link), await visit(link)];
  await takeSeats(bo, 'Bo', ['vader']);
  await takeSeats(cy, 'Cy', ['boba']);
  await expect(seat(tv, 'Boba Fett')).toContainText('Cy');
  await change(host, 'Boba Fett', /^Darth Vader swap with Bo/);
  await expect(seat(host, 'Boba Fett')).toHaveText('Bo');
  await checkScreen(host, 'the invitation');
  await done(host);

  // The character that was left out has replaced a computer.
  await expect(host.getByRole('checkbox', { name: / plays$/, checked: true })).toHaveCount(4);
  await expect(button(host, 'Unseat Cy from Darth Vader')).toBeVisible();
  await host.getByLabel('Name for Luke Skywalker').fill('cy');
  await expect(host.getByLabel('Name for Luke Skywalker')).toHaveJSProperty(
    'validationMessage',
    'Cy is playing on their own device. Type another name.',
  );
  await host.getByLabel('Name for Luke Skywalker').fill('Ada');
  await checkScreen(host, 'the form');
  await button(host, 'Start the game').click();
  await expect(bo.locator('.game')).toBeVisible();
  await expect(tv.locator('.tv')).toBeVisible();
  await expect(tv.getByRole('region', { name: 'Invitation' })).toBeHidden();
  await button(host, 'Invite players: 2 here').click();
  await expect(seats(tv)).toHaveCount(4);
  await expect(seat(tv, 'Darth Vader')).toContainText('Cy');
  await host.getByLabel('Lock the table').click();
  await expect(tv.getByRole('region', { name: 'Invitation' })).toBeHidden();
  await done(host);

  await fromMenu(host, 'Change who plays');
  await expect(host.getByText('Own device')).toHaveCount(2);
  await host.getByLabel('Name for Boba Fett').fill('Di');
  await expect(host.getByText('Own device')).toHaveCount(1);
  await button(host, 'Take these seats').click();
  await menuItem(app, 'invite');
  await expect(seat(host, 'Boba Fett')).toHaveText(/Di\s*at this screen/);
  await expect(host.getByRole('list', { name: 'Without a seat' })).toContainText('Bo');
  await done(host);

  await fromMenu(host, 'Go to the campaign');
  await button(host, /^New game/)
    .first()
    .click();
  await expect(button(host, /^Unseat Cy from/).first()).toBeVisible();
});

test('a guest asks for a seat, is covered while away, keeps it through a kill and a rematch, and is locked out', async ({
  launch,
  resume,
  visit,
}) => {
  const first = await resume(RICH);
  await button(first.page, 'Menu').click();
  await first.page.locator('#game-menu').getByRole('button', { name: 'Invite players' }).click();
  await invitation(first.page).getByText('Tunnel and port').click();
  const port = await freePort();
  await first.page.getByLabel('Tunnel address').fill('not an address');
  await first.page.getByLabel('Port', { exact: true }).fill(String(port));
  await button(first.page, /^Use$/).click();
  await expect(invitation(first.page)).toContainText('That is not a web address');
  await first.page.getByLabel('Tunnel address').clear();
  await button(first.page, /^Use$/).click();
  await expect(linkIn(first.page)).toContainText(`:${port}/`);
  const link = await linkIn(first.page).textContent();
  await done(first.page);

  const phone = await visit(link);
  const askForLuke = async () => {
    await phone.getByLabel('Your name').fill('Cy');
    const luke = phone.locator('[data-seat="luke"][aria-pressed]');
    if ((await luke.getAttribute('aria-pressed')) === 'false') await luke.click();
    await button(phone, /^(Join|Ask)/).click();
    await expect(prompts(first.page)).toContainText('Cy asks for Luke Skywalker');
  };
  await askForLuke();
  await expect(prompts(first.page).locator(':focus')).toHaveCount(0);
  await checkScreen(first.page, 'an ask');
  await activate(first.page, button(first.page, 'Refuse'), 'Shift+Tab');
  await expect(prompts(first.page)).toBeEmpty();
  await expect(panel(first.page)).toContainText('Ada');
  await askForLuke();
  await button(first.page, /^Give$/).click();
  await expect(panel(phone)).toBeVisible();
  await expect(panel(first.page)).toBeHidden();

  await phone.goto('about:blank');
  await expect(prompts(first.page)).toContainText('The game waits for Cy, who is away');
  await button(first.page, 'Take the seat').click();
  await expect(panel(first.page)).toContainText('Cy');
  await phone.goto(link);
  await expect(panel(phone)).toBeVisible();
  await expect(panel(first.page)).toBeHidden();

  const exited = once(first.app.process(), 'exit');
  process.kill(await first.app.evaluate(() => process.pid), 'SIGKILL');
  await exited;
  const { app, page: host } = await launch();
  await button(host, /^Continue/).click();
  await closeRecap(host);
  await expect(button(host, 'Invite players: 1 here')).toBeVisible();
  await expect(panel(phone)).toBeVisible();

  await concede(host, /^Concede for Vader/);
  await ending(host).getByRole('button', { name: 'Rematch' }).click();
  await expect(ending(host)).toBeHidden();
  await menuItem(app, 'invite');
  await expect(seat(host, 'Darth Vader').getByTitle('On their own device')).toHaveText('Cy');

  await change(host, 'Darth Vader', /^Lock out/);
  await expect(seat(host, 'Darth Vader')).toContainText('Free');
  await expect(linkIn(host)).not.toHaveText(link);
  await phone.reload();
  await expect(phone.getByText("key is not this table's")).toBeVisible();
  await button(host, "Free every person's seat").click();
  await expect(seat(host, 'Luke Skywalker')).toHaveText('Free');
  await done(host);
  await expect(prompts(host)).toContainText('no guest has taken it yet');
  await button(host, 'Take the seat').click();
  await expect(panel(host)).toBeVisible();

  await menuItem(app, 'home');
  await host.getByRole('region', { name: 'Hosting' }).getByRole('button', { name: 'Stop hosting' }).click();
  await expect(host.getByRole('region', { name: 'Hosting' })).toBeHidden();
  await expect(fetch(link)).rejects.toThrow();
  expect(await isKeptAwake(app)).toBe(false);
});
