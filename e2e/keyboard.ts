// Playing with no pointer. Every press also checks that whatever has the focus can be seen to have it.
import { expect, type Locator, type Page } from '@playwright/test';

const MOST_STOPS = 150;

/** Any use of the pointer, by the test or by Playwright's own actions, is then a page error. */
export function forbidPointer(page: Page) {
  return page.evaluate(() => addEventListener('pointerdown', () => console.error('The pointer was used.'), true));
}

/** Null if the focus is visible or nowhere, and otherwise the element that hides it. */
export function hiddenFocus(page: Page) {
  return page.evaluate(() => {
    const focused = document.activeElement;
    if (!focused || focused === document.body || focused.matches('dialog')) return null;
    // A radio button is shown by its whole option.
    const holders = [focused, focused.closest('label'), focused.closest('.option')].filter(
      (element) => element !== null,
    );
    const isRinged = (element: Element) => {
      const { width, height, top, left } = element.getBoundingClientRect();
      const isOnScreen = width > 2 && height > 2 && top < innerHeight && left < innerWidth && top + height > 0;
      return isOnScreen && getComputedStyle(element).outlineStyle !== 'none';
    };
    return holders.some(isRinged) ? null : focused.outerHTML.slice(0, 160);
  });
}

export async function press(page: Page, key: string) {
  await page.keyboard.press(key);
  expect(await hiddenFocus(page)).toBeNull();
}

export async function tabTo(page: Page, target: Locator, key = 'Tab') {
  const element = await target.elementHandle();
  for (let stops = 0; stops < MOST_STOPS; stops++) {
    if (await element.evaluate((wanted) => wanted === document.activeElement)) return;
    await press(page, key);
  }
  throw new Error(`Tab never reaches ${target}.`);
}

export async function activate(page: Page, target: Locator, key = 'Tab') {
  await tabTo(page, target, key);
  await page.keyboard.press('Enter');
}

export async function typeInto(page: Page, field: Locator, text: string) {
  await tabTo(page, field);
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type(text);
}

/** A closed list jumps to the entry whose start is typed. */
export async function pickFrom(page: Page, list: Locator, start: string) {
  await tabTo(page, list);
  await page.keyboard.type(start);
}
