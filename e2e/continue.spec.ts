import { once } from 'node:events';
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { button, closeRecap, continueGame, drawnOf, log, panel, pressEnter, settled, step } from './table';
import { newGame, playUntil } from './trench';

const NAME = `<b>Žofie</b> "O'Hara" 李`;

async function snapshot(page: Page) {
  await settled(page);
  await page.mouse.move(0, 0);
  return {
    step: await step(page),
    decision: await panel(page).textContent(),
    roster: await page.locator('.roster').textContent(),
    log: await log(page).textContent(),
    ships: await drawnOf(page, 'ship'),
  };
}

test('quit between two changes of the dice, and Continue resumes exactly there', async ({ launch }) => {
  const first = await launch();
  await newGame(first.page, { seed: 11, holders: { "Luke's squad": NAME, "Wedge's squad": NAME } });
  await playUntil(first.page, (kind) => kind === 'dice');
  const before = await snapshot(first.page);
  expect(before.decision).toContain(NAME);
  await first.app.close();

  const { page } = await launch();
  await expect(button(page, /^Continue/)).toContainText(NAME);
  await expect(button(page, /^Continue/)).toBeFocused();
  await page.keyboard.press('Enter');
  await closeRecap(page);
  expect(await snapshot(page)).toEqual(before);
  await pressEnter(page);
  expect(await step(page)).toBeGreaterThan(before.step);
});

test('a killed app and a reloaded window both come back to the decision that was shown', async ({ launch }) => {
  const first = await launch();
  await newGame(first.page, { seed: 4 });
  await playUntil(first.page, (kind) => kind === 'action');
  const before = await snapshot(first.page);
  await first.page.reload();
  expect(await snapshot(first.page)).toEqual(before);

  const exited = once(first.app.process(), 'exit');
  process.kill(await first.app.evaluate(() => process.pid), 'SIGKILL');
  await exited;
  const { page } = await launch();
  await continueGame(page);
  expect(await snapshot(page)).toEqual(before);
});
