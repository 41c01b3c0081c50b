import type { Page } from '@playwright/test';
import { checkScreen } from './access';
import { expect, test } from './guests';
import { sitDown, tapButton, tapPiece } from './phone-trench';
import type { Position } from './staging';
import { asking, button, pressMain } from './table';
import { expectThumbSized } from './thumbs';
import { clickShip, dial, setDial, tile } from './trench';

/** Luke is Ada's. The computer has Wedge and Biggs, and two TIEs that are some way off. */
const ABREAST: Position = ({ trench }) =>
  trench({
    luke: { at: [500, 200, 0] },
    wedge: { at: [500, 290, 0] },
    biggs: { at: [420, 245, 0] },
    'academy-9': { at: [760, 130, 0] },
    'academy-10': { at: [1500, 700, 180] },
  }).begin('planning');

const SEATING = { holders: { wedge: null, imperials: null } };

const radio = (page: Page) => page.getByRole('region', { name: 'Wingman' });
const answer = (page: Page) => radio(page).getByRole('status');

test('a wingman takes orders by mouse and keys, and plans after its person', async ({ resume }) => {
  const { page } = await resume(ABREAST, SEATING);
  await expect(answer(page)).toHaveText("We'll fly as we see fit, and keep out of your way.");
  await expect(tile(page, 'wedge')).not.toHaveAccessibleName(/Dial:/);

  await button(page, 'Hunt…').click();
  await checkScreen(page);
  await clickShip(page, 'academy-9');
  await expect(answer(page)).toHaveText("We'll chase Academy 9 and fire on that ship before any other.");
  await expect(button(page, 'Hunt Academy 9')).toHaveAttribute('aria-pressed', 'true');

  for (const key of ['w', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(radio(page).getByRole('button', { name: 'Luke' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(answer(page)).toHaveText("We'll stay close to Luke and fire first on any attacker.");
  await expect(button(page, 'Cover Luke')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.locator('.dial-cell.selected')).toBeFocused();

  await button(page, 'Hide the wingman').click();
  await expect(radio(page)).toBeHidden();
  await button(page, 'Wingman: Cover Luke').click();
  await expect(radio(page)).toBeVisible();

  await setDial(page, 'straight-2');
  await pressMain(page);
  expect(await asking(page)).toBe('action');
  await expect(radio(page)).toBeHidden();
});

test('a thumb gives a wingman its order', async ({ resume, visit }) => {
  const { page: host } = await resume(ABREAST, SEATING);
  const phone = await sitDown(host, visit, 'smallPhone', ['luke']);
  await tapButton(phone, 'Wingman');
  await tapButton(phone, 'Run the trench');
  await expect(answer(phone)).toHaveText("We'll make straight for the trench and run at the port.");
  await expectThumbSized(phone);
  await tapButton(phone, 'Cover…');
  await checkScreen(phone);
  await tapPiece(phone, 'ship:luke');
  await expect(answer(phone)).toContainText("We'll stay close to Luke");
  await expect(radio(host)).toBeHidden();
  await tapButton(phone, 'Done');
  await expect(button(phone, 'Wingman: Cover Luke')).toBeVisible();
  await expect(dial(phone, 'straight-2')).toBeVisible();
});
