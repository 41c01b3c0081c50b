// What no person can do: control the page's clock and visibility, and speak the protocol through its bridge.
import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { unpacker } from '@shared/protocol/changes';
import { settled } from './table';

/** The page's clock stands still while these words are shown, so the event being played cannot end by itself. */
export async function stopClockAt(page: Page, words: string) {
  await page.evaluate((words) => {
    const real = performance.now.bind(performance);
    let now = real();
    performance.now = () => (document.body.textContent.includes(words) ? now : (now = real()));
  }, words);
  return { restart: () => page.evaluate(() => void delete performance.now) };
}

/**
 * Every place that a piece is drawn in while `action` runs, in the page's pixels. The page's clock moves a fixed step
 * each frame meanwhile, so that a busy machine shows as many frames as an idle one.
 */
export async function courseOf(page: Page, key: string, action: () => Promise<unknown>) {
  const watch = await page.locator('canvas').evaluateHandle((canvas, key) => {
    const watch = { places: [], isOver: false };
    let now = performance.now();
    performance.now = () => now;
    const look = () => {
      now += 50;
      const [{ left, top }, at] = [canvas.getBoundingClientRect(), canvas.positions()[key]];
      const [place, last] = [at && { x: at.x + left, y: at.y + top }, watch.places.at(-1)];
      if (place && (place.x !== last?.x || place.y !== last?.y)) watch.places.push(place);
      if (watch.isOver) delete performance.now;
      else requestAnimationFrame(look);
    };
    look();
    return watch;
  }, key);
  await action();
  return watch.evaluate(async (watch) => {
    for (let frame = 0; frame < 3; frame++) {
      watch.isOver = frame === 2;
      await new Promise(requestAnimationFrame);
    }
    return watch.places as { x: number; y: number }[];
  });
}

/** Makes a call as the page would, and gives its reply. */
export const call = (page: Page, method: string, params: unknown = {}, epoch?: number) =>
  page.evaluate(
    (sent) =>
      new Promise((resolve) => {
        window.yavin.onMessage((json) => JSON.parse(json).id === sent.id && resolve(JSON.parse(json).reply));
        window.yavin.send(sent);
      }),
    { id: randomUUID(), method, params, epoch },
  );

/** Throws if the call is refused. */
export async function request(page: Page, method: string, params: object = {}) {
  const reply = await call(page, method, params);
  if (!reply.ok) throw new Error(reply.message);
  return reply.value;
}

/** The messages that a page makes of all that it was sent. */
export const unpacked = (sent: string[]) => sent.map((json) => JSON.parse(json)).map(unpacker());

/** Listens from now on. Gives a way to read the last update that the table has sent to this page. */
export async function overhear(page: Page) {
  const heard = await page.evaluateHandle(() => {
    const heard: string[] = [];
    window.yavin.onMessage((json) => heard.push(json));
    return heard;
  });
  // Only the first update is sent whole, so a game that is open is joined afresh.
  if ((await page.locator('.game').count()) > 0) await request(page, 'join');
  return async () => unpacked(await heard.jsonValue()).findLast(({ update }) => update)?.update ?? null;
}

export async function openGame(page: Page, id: number) {
  await request(page, 'openGame', { id });
  await settled(page);
}

/** Playwright makes a page believe that it is always in sight, and only its own session, which is private, can undo that. */
export const letHide = (page: Page) =>
  page._connection
    .toImpl(page)
    .delegate._mainFrameSession._client.send('Emulation.setFocusEmulationEnabled', { enabled: false });
