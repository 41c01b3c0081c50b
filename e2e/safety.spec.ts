import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { expect, test } from './app';
import { act, button, panel, pressMain, prompt, settled, step } from './table';
import { call, overhear } from './tampering';
import { newGame } from './trench';

test('the page is sandboxed, isolated and confined', async ({ launch, pageErrors }) => {
  const { app, page } = await launch();
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
  });
  expect(await page.evaluate(() => [typeof require, typeof process, Object.keys(window.yavin)])).toEqual([
    'undefined',
    'undefined',
    ['send', 'onMessage', 'onCommand', 'tellWindow', 'onWindow'],
  ]);

  const outcome = await page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    const fetched = await fetch(location.href).then(
      () => true,
      () => false,
    );
    return { ran: 'ran' in window, fetched, opened: window.open(location.href) !== null };
  });
  expect(outcome).toEqual({ ran: false, fetched: false, opened: false });
  expect(app.windows()).toHaveLength(1);

  const navigation = app.evaluate(
    ({ BrowserWindow }) =>
      new Promise((resolve) =>
        BrowserWindow.getAllWindows()[0].webContents.once('will-frame-navigate', (event) =>
          resolve(event.defaultPrevented),
        ),
      ),
  );
  await app.evaluate(() => undefined);
  await page.evaluate(() => location.assign('?elsewhere'));
  expect(await navigation).toBe(true);
  expect(await page.evaluate(() => location.search)).toBe('');

  expect(pageErrors.length).toBeGreaterThan(0);
  for (const error of pageErrors.splice(0)) expect(error).toContain('Content Security Policy');
});

test('from a first start to a game, not even Chromium asks the network for anything', async ({ launch, folder }) => {
  const netLog = path.join(folder, 'net.json');
  const { app, page } = await launch({ flags: [`--log-net-log=${netLog}`] });
  await newGame(page, { holders: { "Luke's squad": 'Adda Mispelt' } });
  await settled(page);
  // Chromium writes its log in batches, and may not finish it on quitting. So connections to the test's own server push it out.
  const server = http.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const connectAndRead = async () => {
    // Not from a new session, which would ask Google for a spelling dictionary.
    await app.evaluate(({ session }, url) => session.defaultSession.preconnect({ url, numSockets: 6 }), url);
    return [...fs.readFileSync(netLog, 'utf8').matchAll(/"(?:url|host)":"([^"]*)"/g)].map(([, place]) => place);
  };
  try {
    await expect.poll(connectAndRead).toContain(url);
    const isOwn = (place) => place.includes('127.0.0.1') && url.includes(place);
    expect((await connectAndRead()).filter((place) => !isOwn(place))).toEqual([]);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test('malformed, illegal, stale and repeated choices get a reason and change nothing', async ({ launch }) => {
  const { page } = await launch();
  const lastUpdate = await overhear(page);
  await newGame(page);
  await settled(page);
  const { epoch } = await lastUpdate();
  const send = (method: string, params: unknown, at = epoch) => call(page, method, params, at);
  const refusal = (message: RegExp) =>
    expect.objectContaining({ ok: false, kind: 'refusal', message: expect.stringMatching(message) });
  const choice = { seat: 'luke', decision: 'deploy-0', option: 'centre' };
  const offTable = { placements: [{ ship: 'luke', pose: { x: 900, y: 450, heading: 0 } }] };

  expect(await send('dropTables', {})).toEqual(refusal(/not a known request/));
  expect(await send('choose', 'centre')).toEqual(refusal(/not valid/));
  expect(await send('choose', { ...choice, option: 'hyperspace' })).toEqual(refusal(/not one of the options/));
  expect(await send('choose', { ...choice, decision: 'deploy-7' })).toEqual(refusal(/no longer open/));
  expect(await send('choose', { ...choice, option: 'place', payload: offTable })).toEqual(
    refusal(/behind the Rebel line/),
  );
  expect(await send('choose', choice, epoch + 1)).toEqual(refusal(/taken back or reopened/));
  expect((await lastUpdate()).step).toBe(0);

  await pressMain(page);
  expect(await send('choose', choice)).toEqual(refusal(/nothing to decide/));
  expect((await lastUpdate()).step).toBe(1);
});

test('when a rule throws, the game stays at its decision, says so, and can go on', async ({ launch }) => {
  const { app, page } = await launch();
  await newGame(page);
  await settled(page);
  await app.evaluate(() => {
    globalThis.realCos = Math.cos;
    Math.cos = () => {
      throw new Error('The protractor snapped.');
    };
  });
  // Nudging a ship makes the choice a free-form one, whose rule has to do trigonometry.
  await page.keyboard.press('w');
  await panel(page).locator('.primary').click();
  await expect(page.getByRole('alert')).toContainText(
    'The game stays at its last good decision. The protractor snapped.',
  );
  await expect(prompt(page)).toHaveText('Deploy 4 ships');
  expect(await step(page)).toBe(0);

  await app.evaluate(() => void (Math.cos = globalThis.realCos));
  await act(page, () => button(page, 'Try again').click());
  await expect(panel(page)).toContainText("Wedge's squad");
  await expect(page.getByRole('alert')).toBeHidden();
});
