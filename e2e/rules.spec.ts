import type { Page } from '@playwright/test';
import { seriousFaults } from './access';
import { expect, test } from './app';
import { RICH } from './positions';
import { button, dialog, log, panel, step } from './table';
import { dial, newGame, playUntil } from './trench';

const reference = (page: Page) => dialog(page, 'Rules');
const shown = (page: Page) => reference(page).locator('article[aria-current]');
const MARK = { name: 'Show the rule' };

async function expectRuleAndClose(page: Page, id: string) {
  await expect(shown(page)).toHaveAttribute('data-rule', id);
  await expect(shown(page)).toBeFocused();
  await expect(shown(page)).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(reference(page)).toBeHidden();
}

test('the Trench Run’s rules can be searched, and opened from a prompt, a refusal and the log', async ({ launch }) => {
  const { page } = await launch();
  await newGame(page, { holders: { "Luke's squad": 'Ada', "Wedge's squad": null } });
  await playUntil(page, (kind) => kind === 'plan');
  const before = await step(page);

  const opener = page.getByRole('button', { name: 'Rules', exact: true });
  await opener.press('Enter');
  const search = page.getByRole('searchbox', { name: 'Search the rules' });
  await expect(search).toBeFocused();
  await expect(reference(page)).toContainText('exhaust port');
  await search.fill('zzzqq');
  await expect(reference(page).getByRole('status')).toContainText('Nothing matches');
  await search.fill('biggs darklighter');
  await expect(shown(page)).toContainText('X-wing', { ignoreCase: true });
  await search.fill('who can attack whom');
  await expect(shown(page).locator('header')).toContainText('Our ruling');
  await expect(shown(page).getByRole('row')).toHaveCount(7);
  expect(await seriousFaults(page)).toEqual([]);
  await shown(page).getByRole('link', { name: 'Y-wings fire backwards' }).click();
  await expect(shown(page).locator('header')).toContainText('Fan rule set');
  await reference(page).getByRole('button', { name: 'Back', exact: true }).click();
  await expectRuleAndClose(page, 'RU-23');
  await expect(opener).toBeFocused();

  await panel(page).getByRole('button', MARK).first().click();
  await expectRuleAndClose(page, 'XW-5');
  await dial(page, 'enter').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expectRuleAndClose(page, 'TR-19');

  const stop = log(page).locator('[tabindex="0"]');
  await expect(stop).toHaveCount(1);
  await stop.press('Home');
  for (const key of ['Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expectRuleAndClose(page, 'XW-4');
  for (const key of ['ArrowDown', 'Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expectRuleAndClose(page, 'RU-5');
  await expect(log(page).getByRole('button', MARK).nth(1)).toBeFocused();

  await page.keyboard.press('Control+y');
  await page.getByRole('alert').getByRole('button', MARK).click();
  await expectRuleAndClose(page, 'RU-50');
  expect(await step(page)).toBe(before);
});

test('Battle Monopoly opens its own rules, even over another screen', async ({ resume }) => {
  const { page } = await resume(RICH);

  await page.getByRole('button', { name: 'Rules', exact: true }).click();
  await expect(reference(page).getByRole('button', { name: 'Battle Monopoly' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await page.keyboard.type('tractor beam');
  await page.keyboard.press('Enter');
  await expectRuleAndClose(page, 'IC-9');

  await panel(page).getByRole('button', { name: 'Build', exact: true }).press('Enter');
  await expectRuleAndClose(page, 'BR-11');

  await button(page, /^Trade$/).click();
  await dialog(page, 'Trade').getByRole('textbox').first().fill('10');
  const mark = dialog(page, 'Trade').getByRole('button', MARK);
  await mark.press('Enter');
  await expectRuleAndClose(page, 'BR-88');
  await expect(mark).toBeFocused();
});
