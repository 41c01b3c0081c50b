// What a thumb does at the Trench Run's table.
import { expect, type Page } from '@playwright/test';
import { invite, takeSeats, tap, touch } from './guests';
import { button, drawn, panel, settled } from './table';

type Point = { x: number; y: number };

const REBEL_SEATS = ['luke', 'wedge'];

/** Cy takes these seats of the host's game from a phone. */
export async function sitDown(host: Page, visit, device = 'smallPhone', seats = REBEL_SEATS): Promise<Page> {
  const phone = await visit(await invite(host, seats), { device });
  await takeSeats(phone, 'Cy', seats);
  await phone.locator('canvas').waitFor();
  await settled(phone);
  return phone;
}

export const mainButton = (phone: Page) => panel(phone).locator('.primary');
export const tapButton = (phone: Page, name: string | RegExp) => tap(button(phone, name));
export const tapPiece = async (phone: Page, key: string) => touch(phone, [(await drawn(phone))[key]]);

/** A dial is secret, so setting one takes no step on a guest's screen. */
export const momentOn = (phone: Page) =>
  phone.evaluate(() => {
    const game = document.querySelector<HTMLElement>('.game[aria-busy=false]');
    return game && `${game.dataset.step} ${game.querySelector('.decision h2')?.textContent}`;
  });

let taps = 0;

/** At each end in turn, since two quick taps on one spot are a double tap, which counts once. */
export async function tapMain(phone: Page) {
  await settled(phone);
  await expect(mainButton(phone)).toBeEnabled();
  const [before, { x, y, width, height }] = [await momentOn(phone), await mainButton(phone).boundingBox()];
  await touch(phone, [{ x: x + width * (taps++ % 2 ? 0.1 : 0.9), y: y + height / 2 }]);
  const hasMovedOn = async () => ![null, before].includes(await momentOn(phone));
  await expect.poll(hasMovedOn, { intervals: [10] }).toBe(true);
}

/** Moves each finger from its first point to its second, in a few steps. */
export function slide(phone: Page, ...fingers: [from: Point, to: Point][]) {
  const at = (share: number) =>
    fingers.map(([from, to]) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
  return touch(phone, ...[0, 0.25, 0.5, 0.75, 1].map(at));
}
