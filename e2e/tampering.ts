// What no person can do, to make a test depend on neither luck nor the machine's speed.
import type { ElectronApplication, Page } from '@playwright/test';

/** For games that are given no seed: quick games and rematches. */
export const fixSeed = (app: ElectronApplication, seed: number) =>
  app.evaluate((_electron, fixed) => {
    process.getBuiltinModule('crypto').randomInt = () => fixed;
    process.getBuiltinModule('module').syncBuiltinESMExports();
  }, seed);

/** The page's clock stands still while these words are shown, so the event being played cannot end by itself. */
export async function stopClockAt(page: Page, words: string) {
  await page.evaluate((words) => {
    const real = performance.now.bind(performance);
    let now = real();
    performance.now = () => (document.body.textContent.includes(words) ? now : (now = real()));
  }, words);
  return { restart: () => page.evaluate(() => void delete performance.now) };
}

/** Asks the main process as the page would. Throws if it is refused. */
export async function request(page: Page, method: string, params: object = {}) {
  const reply = await page.evaluate(([method, params]) => window.yavin.request(method, params), [method, params]);
  if (!reply.ok) throw new Error(reply.message);
  return reply.value;
}

/** All that the main process is willing to tell the page. Advancing from a step that has passed changes nothing. */
export const lastUpdate = (page: Page) => request(page, 'advance', { step: 0 });
