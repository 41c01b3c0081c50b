// What the app asks of Electron and of the system: its own protocol, the display, and file dialogs.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from './app';
import { RICH } from './positions';
import { RELEASED_CAMPAIGN, menuItem, openTv } from './system';
import { button } from './table';
import { request } from './tampering';

const PAGE_FOLDER = path.resolve(import.meta.dirname, '../out/renderer');

test('both windows get the built files from our own protocol, and no file: address at all', async ({ launch }) => {
  const { app, page } = await launch();
  const tv = await openTv(app);
  await expect(tv.getByText('The table appears here')).toBeVisible();
  const assets = fs.readdirSync(path.join(PAGE_FOLDER, 'assets')).map((name) => `yavin://app/assets/${name}`);
  const strays = ['yavin://app/assets/missing.js', 'yavin://app/..%2Fmain%2Findex.js'];
  const file = pathToFileURL(path.join(PAGE_FOLDER, 'index.html')).href;
  for (const shown of [page, tv]) {
    expect(await shown.evaluate(() => location.origin)).toBe('yavin://app');
    const window = await app.browserWindow(shown);
    const statuses = await window.evaluate(
      ({ webContents }, all) =>
        Promise.all(all.map((address) => webContents.session.fetch(address).then(({ status }) => status, String))),
      [...assets, ...strays],
    );
    expect(statuses).toEqual([...assets.map(() => 200), 404, 404]);
    expect(await window.evaluate((own, address) => own.loadURL(address).catch(String), file)).toContain(
      'ERR_BLOCKED_BY_CLIENT',
    );
  }
});

// With a third compiler in the background, about one first table in sixty froze on a busy machine of two cores.
test("V8's compilers leave one of the page's three pooled threads free for fonts", async ({ launch }) => {
  const { app } = await launch();
  const flags = await app.evaluate(({ app }) => app.commandLine.getSwitchValue('js-flags'));
  const threadsOf = (compiler: string) =>
    flags.match(`--no-(concurrent-)?${compiler}`) ? 0 : Number(flags.match(`${compiler}-max-threads=([1-9])`)?.[1]);
  expect(threadsOf('sparkplug') + threadsOf('maglev') + threadsOf('turbofan')).toBeLessThan(3);
});

test('the display stays awake while the TV shows a game, and a double click fills the screen', async ({ resume }) => {
  const { app, page } = await resume(RICH);
  // Electron numbers its blockers from 0.
  const held = () =>
    expect.poll(() =>
      app.evaluate(({ powerSaveBlocker }) => [0, 1, 2].filter((id) => powerSaveBlocker.isStarted(id)).length),
    );
  await held().toBe(0);
  const tv = await openTv(app);
  await held().toBe(1);
  await menuItem(app, 'home');
  await held().toBe(0);
  await button(page, /^Continue/).click();
  await held().toBe(1);

  // The tests' display has no window manager to carry it out.
  const asked = await (
    await app.browserWindow(tv)
  ).evaluateHandle((window) => {
    const asked: boolean[] = [];
    window.setFullScreen = (isWanted) => void asked.push(isWanted);
    for (const clickCount of [1, 2])
      for (const type of ['mouseDown', 'mouseUp'])
        window.webContents.sendInputEvent({ type, x: 50, y: 50, button: 'left', clickCount });
    return asked;
  });
  await expect.poll(() => asked.jsonValue()).toEqual([true]);

  await Promise.all([tv.waitForEvent('close'), menuItem(app, 'tv')]);
  await held().toBe(0);
  await expect((await openTv(app)).locator('canvas')).toBeVisible();
  await held().toBe(1);
});

test('file dialogs open in the last folder, after a restart too, unless it has gone', async ({ launch, folder }) => {
  const [stick, shelf] = ['a stick', 'shelf'].map((name) => path.join(folder, name));
  for (const each of [stick, shelf]) fs.mkdirSync(each);
  fs.copyFileSync(RELEASED_CAMPAIGN, path.join(stick, 'night.yavin'));
  let { app, page } = await launch();

  /** Gives the folder in which the dialog opened. With no `picked`, it is cancelled. */
  async function opensIn(method: 'importCampaign' | 'exportBugReport', picked?: string) {
    await app.evaluate(({ dialog }, file) => {
      dialog.showOpenDialog = dialog.showSaveDialog = async (_window, { defaultPath }) => {
        globalThis.offered = defaultPath;
        return { canceled: !file, filePath: file ?? '', filePaths: file ? [file] : [] };
      };
    }, picked);
    await request(page, method);
    const offered = await app.evaluate(() => globalThis.offered);
    return method === 'importCampaign' ? offered : path.dirname(offered);
  }

  const usual = await opensIn('exportBugReport');
  expect(fs.statSync(usual).isDirectory()).toBe(true);
  await opensIn('importCampaign', path.join(stick, 'night.yavin'));
  expect(await opensIn('importCampaign')).toBe(stick);
  expect(await opensIn('exportBugReport', path.join(shelf, 'report.zip'))).toBe(stick);
  expect(fs.readdirSync(shelf)).toEqual(['report.zip']);
  await app.close();

  ({ app, page } = await launch());
  expect(await opensIn('importCampaign')).toBe(shelf);
  fs.rmSync(shelf, { recursive: true });
  expect(await opensIn('exportBugReport')).toBe(usual);
});
