// Guests' browsers beside the real app. Each has storage of its own, and a phone has a touch screen.
import path from 'node:path';
import { _electron, type ElectronApplication, type Locator, type Page } from '@playwright/test';
import { RENDERER_FLAGS, expect, keepResults, skipHolds, test as base } from './app';
import { listenTo, watchErrors } from './evidence';

export { expect };

const DEVICES = { phone: [390, 844], smallPhone: [360, 640], laptop: [1280, 720] };

export interface Visit {
  device?: keyof typeof DEVICES;
  /** Two pages with the same one are the same browser. */
  profile?: string;
  isPatient?: boolean;
}

let calls = 0;

/** Makes one of the host's requests, as its window would. */
export const ask = (page: Page, method: string, params = {}) =>
  page.evaluate(
    (call) =>
      new Promise((resolve, reject) => {
        window.yavin.onMessage((json) => {
          const { id, reply } = JSON.parse(json);
          if (id !== call.id) return;
          if (reply.ok) resolve(reply.value);
          else reject(new Error(reply.message));
        });
        window.yavin.send(call);
      }),
    { id: `test-${calls++}`, method, params },
  );

/** Hosts the open game, frees these seats, and gives the link. */
export async function invite(host: Page, seats: string[] = []): Promise<string> {
  await ask(host, 'invite');
  for (const seat of seats) await ask(host, 'freeSeat', { seat });
  return (await ask(host, 'home')).hosting.link;
}

export async function takeSeats(page: Page, name: string, seats: string[]) {
  await page.getByLabel('Your name').fill(name);
  for (const seat of seats) await page.locator(`[data-seat="${seat}"][aria-pressed]`).click();
  await page.getByRole('button', { name: 'Join', exact: true }).click();
}

export const test = base.extend<{ visit: (link: string, visit?: Visit) => Promise<Page> }>({
  visit: async ({ folder, pageErrors, watch }, use) => {
    let browser: ElectronApplication;
    let profiles = 0;
    async function start() {
      const args = [
        path.join(import.meta.dirname, 'browser-main.mjs'),
        `--user-data-dir=${path.join(folder, 'browser')}`,
      ];
      const app = await _electron.launch({
        executablePath: process.env.ELECTRON_EXEC_PATH,
        args: [...args, ...RENDERER_FLAGS.canvas, '--no-proxy-server', '--host-resolver-rules=MAP * 127.0.0.1'],
      });
      watch({ pages: () => app.windows(), said: listenTo(app.process()), stop: () => app.close().catch(() => {}) });
      keepResults(app);
      return app;
    }

    await use(async (link, { device = 'phone', profile = `guest-${profiles++}`, isPatient = false } = {}) => {
      browser ??= await start();
      const [width, height] = DEVICES[device];
      const opened = browser.waitForEvent('window');
      await browser.evaluate(
        ({ BrowserWindow }, { width, height, profile }) => {
          const webPreferences = { partition: profile, spellcheck: false, backgroundThrottling: false };
          const window = new BrowserWindow({ width, height, frame: false, webPreferences });
          window.setIgnoreMouseEvents(true);
          void window.loadURL('about:blank');
        },
        { width, height, profile },
      );
      const page = await opened;
      page.setDefaultTimeout(20_000);
      watchErrors(page, pageErrors, /WebSocket connection to .* failed/);
      if (!isPatient) await page.addInitScript(skipHolds);
      const devTools = await page.context().newCDPSession(page);
      const mobile = device !== 'laptop';
      await devTools.send('Emulation.setDeviceMetricsOverride', { width, height, mobile, deviceScaleFactor: 1 });
      await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: mobile, maxTouchPoints: 5 });
      touchScreens.set(page, devTools);
      await page.goto(link);
      return page;
    });
  },
});

const touchScreens = new WeakMap();

/** Puts fingers down, moves them through each later list of points, and lifts them. */
export async function touch(page: Page, ...frames: { x: number; y: number }[][]) {
  const screen = touchScreens.get(page);
  for (const [index, points] of frames.entries()) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await screen.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** With a finger, so that nothing is hovered first. */
export async function tap(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  await expect(target).toBeEnabled();
  const { x, y, width, height } = await target.boundingBox();
  await touch(target.page(), [{ x: x + width / 2, y: y + height / 2 }]);
}

/** Turns a phone sideways, or back. */
export async function turn(page: Page) {
  const [height, width] = await page.evaluate(() => [innerWidth, innerHeight]);
  const metrics = { width, height, mobile: true, deviceScaleFactor: 1 };
  await touchScreens.get(page).send('Emulation.setDeviceMetricsOverride', metrics);
  await page.waitForFunction((width) => innerWidth === width, width);
}
