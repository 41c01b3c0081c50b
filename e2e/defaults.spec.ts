// What a hurried press does, and whose pieces it reaches.
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { FOR_SALE, OPEN_SKY } from './positions';
import { act, button, closeModal, concede, fromMenu, option, panel, pressEnter, prompt, step } from './table';
import { dial, newGame, playUntil, setDial, tile } from './trench';

const main = (page: Page) => panel(page).locator('.primary');
const decider = (page: Page) => panel(page).locator('.eyebrow');

/** The second comes as soon as the first has been shown, from inside the page, where a slow machine cannot delay it. */
const pressTwice = (page: Page, second: 'Enter' | 'click') =>
  act(page, async () => {
    await page.evaluate((how) => {
      const watch = new MutationObserver(() => {
        watch.disconnect();
        setTimeout(() => {
          const target = document.querySelector<HTMLElement>('.decision .primary')!;
          if (how === 'click') target.click();
          else document.body.dispatchEvent(new KeyboardEvent('keydown', { key: how, bubbles: true, cancelable: true }));
        });
      });
      watch.observe(document.querySelector('.game')!, { attributeFilter: ['data-step'] });
    }, second);
    await page.keyboard.press('Enter');
  });

test('a doubled press answers no decision unseen, and a rematch opens ready to roll', async ({ resume }) => {
  const { page } = await resume(FOR_SALE, { isPatient: true });
  const [first, start] = [await decider(page).textContent(), await step(page)];
  let presses = 0;
  while ((await decider(page).textContent()) === first) {
    await pressTwice(page, presses++ % 2 === 0 ? 'click' : 'Enter');
    expect(await step(page)).toBe(start + presses);
  }
  await expect(main(page)).toHaveText(/^Roll/);

  await concede(page, /^Concede for Vader/);
  await button(page, 'Rematch').click();
  await expect(option(page, 'roll:2').getByRole('radio')).toBeChecked();
  await expect(main(page)).toHaveText(/^Roll two dice/);
});

test("a group dial, an order to all and a commit leave a teammate's ships alone", async ({ resume }) => {
  const { page } = await resume(OPEN_SKY, { holders: { wedge: 'Bo', imperials: null } });
  await playUntil(page, (kind) => kind === 'plan');
  await button(page, 'Always focus: all ships').click();
  await expect(tile(page, 'luke')).toHaveAccessibleName(/Orders: Always focus/);
  await expect(panel(page)).toContainText('Ada’s go, then Bo.');
  await expect(page.locator('.tile .order-marks')).toHaveCount(4);

  await page.keyboard.press('g');
  await tile(page, 'wedge').click({ modifiers: ['Shift'] });
  await expect(prompt(page)).toHaveText('Set a dial for 4 ships');
  await setDial(page, 'straight-3');
  await expect(page.locator('.tile .no-dial')).toHaveCount(4);

  await tile(page, 'wedge').click();
  await expect(decider(page)).toContainText('Bo');
  await expect(button(page, 'Always focus: all ships')).toHaveAttribute('aria-pressed', 'false');
  await tile(page, 'luke').click();
  await act(page, () => button(page, 'Commit the dials').click());
  await expect(decider(page)).toContainText('Bo');

  // Gold moves before Ada's ships, and this bank ends where one of them will.
  await dial(page, 'bank-left-3').hover();
  await expect(panel(page)).toContainText(/will then bump into it and lose its action/);
});

test('Enter alone sets no dial with a warning, and the button names each one, after a dialog too', async ({
  launch,
}) => {
  const { page } = await launch();
  await newGame(page);
  let dials = 0;
  await playUntil(
    page,
    () => page.getByRole('img', { name: 'Round 4 of 10' }).isVisible(),
    async () => {
      const selected = page.locator('.dial-cell.selected');
      if (await selected.isVisible()) {
        const [label] = (await selected.getAttribute('aria-label')).split(',');
        await expect(main(page)).toContainText(label);
        if (await page.locator('.dial-cell[aria-disabled=false]:not(.warned)').count())
          await expect(selected).not.toHaveClass(/warned/);
        if (dials++ === 9) {
          await fromMenu(page, 'Save points');
          await closeModal(page);
        }
      }
      await pressEnter(page);
    },
  );
  expect(dials).toBeGreaterThan(9);
});
