// What a person does at Battle Monopoly with a thumb.
import { expect, type Locator, type Page } from '@playwright/test';
import { touch } from './guests';
import { act, button, dialog, panel, settled } from './table';
import { expectThumbSized } from './thumbs';

export const cash = (phone: Page) => phone.locator('.phone-header .money');
export const title = (phone: Page) => phone.locator('.phone-header h1');
export const question = (phone: Page) => phone.locator('.question h2');
export const tab = (phone: Page, name: string) => phone.getByRole('navigation').getByRole('button', { name });
export const errand = (phone: Page, name: string) => phone.locator(`[data-errand="${name}"]`);

let taps = 0;

/** Two quick taps on one spot are a double tap, which counts once. So they fall left and right in turn. */
export async function thumb(target: Locator) {
  await expect(target).toBeEnabled();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await touch(target.page(), [{ x: x + width * (taps++ % 2 ? 0.2 : 0.8), y: y + height / 2 }]);
}

/** Taps something that makes a choice, and waits for all that follows from it. */
export async function press(target: Locator) {
  await settled(target.page());
  await act(target.page(), () => thumb(target));
}

/** Opens a dialog, which must suit a thumb too. */
export async function open(opener: Locator, name: string | RegExp) {
  await thumb(opener);
  const sheet = dialog(opener.page(), name);
  await expect(sheet).toBeVisible();
  await expectThumbSized(opener.page());
  return sheet;
}

/** Presses the main button. A debt is raised the gentle way, or given up on. */
export async function playOne(phone: Page) {
  const main = panel(phone).locator('.primary');
  if ((await panel(phone).getAttribute('data-kind')) !== 'debt') return press(main);
  const debt = await open(main, /^You owe/);
  if (await button(phone, 'Raise it for me').isVisible()) return press(button(phone, 'Raise it for me'));
  await thumb(debt.locator('label', { hasText: 'I am giving up' }));
  await press(button(phone, 'Go bankrupt'));
}
