// What a person does at either table: clicks, keys and looking.
import { expect, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const dialog = (page: Page, name: string | RegExp) => page.getByRole('dialog', { name });
export const panel = (page: Page) => page.getByRole('region', { name: 'Decision' });
export const prompt = (page: Page) => panel(page).getByRole('heading');
export const log = (page: Page) => page.getByRole('region', { name: 'What happened' });
export const option = (page: Page, id: string) => page.locator(`[data-option="${id}"]`);
export const ending = (page: Page) => dialog(page, 'The game is over');
export const step = async (page: Page) => Number(await page.locator('.game').getAttribute('data-step'));
export const round = async (page: Page) =>
  Number(/Round (\d+)/.exec(await page.getByRole('heading', { level: 1 }).textContent())[1]);

/** A locator's own wait backs off to half a second between looks, which adds up over a game. */
const appears = (page: Page, selector: string, timeout = 60_000) =>
  page.waitForFunction((css) => document.querySelector(css) !== null, selector, { polling: 10, timeout });

/** Waits until everything has been shown and a person is wanted. */
export async function settled(page: Page, timeout?: number) {
  await appears(page, '.game[aria-busy=false]', timeout);
}

/** What must be the same when a game is come back to. */
export async function snapshot(page: Page) {
  await settled(page);
  return { step: await step(page), decision: await panel(page).textContent(), log: await log(page).textContent() };
}

export type Pace = 'Instant' | 'Fast' | 'Normal' | 'Slow';

export const paceList = (page: Page) => page.getByRole('combobox', { name: 'Pace' });

export async function setPace(page: Page, pace: Pace) {
  await paceList(page).selectOption({ label: pace });
  await paceList(page).blur();
}

/** Sends the set-up form. A test that starts here must hold for any seed. */
export async function startGame(page: Page, pace: Pace = 'Instant') {
  await page.getByLabel('Dice seed').fill('1');
  await button(page, 'Start the game').click();
  await setPace(page, pace);
}

/** Where each piece is drawn, in the page's pixels, by keys such as `ship:luke`, `ghost:luke` and `landing:luke`. */
export function drawn(page: Page): Promise<Record<string, { x: number; y: number }>> {
  return page.locator('canvas').evaluate(async (canvas) => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    // The camera may be gliding. A game that is playing never holds still, so the wait has an end.
    for (let frames = 0; frames === 0 || (!canvas.hasAttribute('data-still') && frames < 120); frames++) await frame();
    const { left, top } = canvas.getBoundingClientRect();
    return Object.fromEntries(
      Object.entries(canvas.positions()).map(([key, { x, y }]) => [key, { x: x + left, y: y + top }]),
    );
  });
}

/** The pieces of one kind, such as `ghost`. */
export const drawnOf = async (page: Page, kind: string) =>
  Object.fromEntries(Object.entries(await drawn(page)).filter(([key]) => key.startsWith(`${kind}:`)));
export const keysOf = async (page: Page, kind: string) => Object.keys(await drawnOf(page, kind));

/** Stops the Trench Run's camera from following, so that every piece is in sight and places can be compared. */
export async function wholeTable(page: Page) {
  const whole = button(page, 'Whole table');
  if ((await whole.getAttribute('aria-pressed')) === 'false') await whole.dispatchEvent('click');
}

/** Whether it is clear of the panels, the trench's board and the minimap. A ship in the trench is shown on that board. */
async function isInSight(page: Page, key: string) {
  const { [key]: piece, minimap, [key.replace(/^ship:/, 'sunk:')]: sunk } = await drawn(page);
  if (key.startsWith('ship:') && sunk) return true;
  const [area, bar] = [
    await page.locator('.table-area').boundingBox(),
    await page.locator('.camera-bar').boundingBox(),
  ];
  const isUnderMinimap = minimap && piece.x > 2 * minimap.x - area.x - area.width && piece.y > 2 * minimap.y - bar.y;
  return (
    piece.x > area.x && piece.x < area.x + area.width && piece.y > area.y && piece.y < bar.y - 5 && !isUnderMinimap
  );
}

/** Shows the whole table first, if the camera has left the piece out of sight. */
export async function pointAt(page: Page, key: string) {
  if ((await page.locator('.camera-bar').count()) > 0 && !(await isInSight(page, key))) await wholeTable(page);
  const { x, y } = (await drawn(page))[key];
  await page.mouse.move(x, y);
  return { x, y };
}

/** Does something that makes a choice, and waits for all that follows from it. The table must be settled first. */
export async function act(page: Page, action: () => Promise<unknown>) {
  const before = await step(page);
  await action();
  await appears(page, `.game[aria-busy=false]:not([data-step="${before}"])`);
}

export const pressButton = (page: Page, name: string | RegExp) => act(page, () => button(page, name).click());
export const pressMain = (page: Page) => act(page, () => panel(page).locator('.primary').click());
export const pressEnter = (page: Page) => act(page, () => page.keyboard.press('Enter'));

/** What the screen is asking: a kind of decision, `curtain` or `over`. */
export async function asking(page: Page) {
  await settled(page);
  return page.evaluate(() => {
    if (document.querySelector('.victory')) return 'over';
    return document.querySelector('.curtain')
      ? 'curtain'
      : document.querySelector<HTMLElement>('.decision')!.dataset.kind!;
  });
}

export type Goal = (kind: string) => boolean | Promise<boolean>;

export async function answerUntil(page: Page, isThere: Goal, answer: (page: Page) => Promise<unknown>) {
  for (let kind = await asking(page); !(await isThere(kind)); kind = await asking(page)) {
    if (kind === 'over') throw new Error('The game ended first.');
    await answer(page);
  }
}

/** Resuming opens a recap, which Enter closes. */
export async function closeRecap(page: Page) {
  await expect(dialog(page, 'Where you left off').getByRole('button', { name: 'Play on' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(dialog(page, 'Where you left off')).toBeHidden();
}

/** From Home to the table. */
export async function continueGame(page: Page) {
  await button(page, /^Continue/).click();
  await closeRecap(page);
  await settled(page);
}

/** The page hears of an Escape a frame after the dialog has closed, and a key pressed in between could be undone by it. */
export async function closeModal(page: Page) {
  await expect(page.locator('dialog.modal')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog.modal')).toHaveCount(0);
}

export async function fromMenu(page: Page, item: string) {
  await button(page, 'Menu').click();
  await button(page, item).click();
}

export async function concede(page: Page, who: RegExp) {
  await settled(page);
  await fromMenu(page, 'Concede or end early');
  await page.getByRole('radio', { name: who }).check();
  await act(page, () => dialog(page, 'Concede or end early').locator('.primary').click());
}
