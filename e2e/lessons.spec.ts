import type { Page } from '@playwright/test';
import { clippedText, seriousFaults } from './access';
import { expect, test } from './app';
import { button, drawn, panel, setPace, settled } from './table';
import { dial } from './trench';

const coach = (page: Page) => page.getByRole('region', { name: 'Lesson' });
const coached = (page: Page) => page.locator('[data-coached]');

async function begin(page: Page, game: string) {
  await button(page, `Learn to play: ${game}`).click();
  await expect(coach(page)).toContainText('1 of');
  await setPace(page, 'Instant');
}

/** Changes with each thing that the learner does. */
const moment = (page: Page) =>
  page.evaluate(() => {
    const [game, card, target] = ['.game', '.coach', '[data-coached]'].map((css) =>
      document.querySelector<HTMLElement>(css),
    );
    const words = target?.ariaLabel ?? (target?.closest('label') ?? target)?.textContent;
    return `${game?.dataset.step} ${card?.dataset.page} ${words}`;
  });

/** Does what the coach points at until the page with this title shows. */
async function follow(page: Page, title: string, press: () => Promise<void>) {
  while (!(await coach(page).locator('h2').textContent())?.startsWith(title)) {
    const before = await moment(page);
    await press();
    await expect.poll(() => moment(page), { intervals: [20] }).not.toBe(before);
    await settled(page);
    await page.locator('[data-coached], .coach .primary').first().waitFor();
    expect(await clippedText(page)).toEqual([]);
    expect((await page.locator('.table-area').boundingBox())?.height).toBeGreaterThan(300);
  }
}

/** The ring is round the ship once the camera has stopped, in the part of the table that no panel covers. */
async function expectRinged(page: Page, ship: string) {
  const { x, y } = (await drawn(page))[`ship:${ship}`];
  const miss = async () => {
    const ring = await page.locator('.coach-ring').boundingBox();
    return ring && Math.hypot(ring.x + ring.width / 2 - x, ring.y + ring.height / 2 - y);
  };
  await expect.poll(miss).toBeLessThan(1);
  const clear = await page.locator('.table-area').boundingBox();
  expect([x > clear.x, x < clear.x + clear.width, y > clear.y, y < clear.y + clear.height], ship).not.toContain(false);
}

test('the Trench Run lesson is won by Enter alone, and leaves nothing saved', async ({ launch }) => {
  const { page } = await launch({ size: [1024, 640] });
  const enter = () => page.keyboard.press('Enter');
  await begin(page, 'Trench Run');
  await follow(page, 'Your first dial', enter);
  const wanted = (await drawn(page))['ghost:luke'];
  await dial(page, 'straight-2').hover();
  // Luke faces left, so a slower move ends further right.
  expect((await drawn(page))['ghost:luke'].x).toBeGreaterThan(wanted.x);
  await expect(panel(page)).toContainText('Not at this step of the lesson');
  await page.mouse.move(0, 0);
  expect(await seriousFaults(page)).toEqual([]);

  for (const [title, ship] of [
    ['Stress', 'luke'],
    ['Turbolasers', 'turret-a'],
    ['Reinforcements', 'vader'],
  ]) {
    await follow(page, title, enter);
    await expectRinged(page, ship);
  }

  await follow(page, 'Vader is behind you', enter);
  expect(await drawn(page)).toHaveProperty(['landing:luke']);
  await button(page, /^Back$/).click();
  await expect(coach(page)).toContainText('Hold your nerve');
  await page.reload();
  await expect(coach(page)).toContainText('Vader is behind you');

  await follow(page, 'Great shot!', enter);
  await expect(page.getByRole('heading', { name: 'The Rebels win', level: 1 })).toBeVisible();
  await button(page, 'Leave').click();
  await expect(button(page, /^Continue/)).toBeDisabled();
});

test('the Battle Monopoly lesson is won by mouse, and leads to a quick game', async ({ launch }) => {
  const { page } = await launch({ size: [1024, 640] });
  const click = async () => {
    const isReading = (await coach(page).getAttribute('data-waits')) === 'reading';
    await (isReading ? coach(page).locator('.primary') : coached(page)).click();
  };
  await begin(page, 'Battle Monopoly');
  await follow(page, 'Read the deed', click);
  await panel(page).locator('.primary').click();
  await expect(page.getByRole('alert')).toContainText('press Next');
  await follow(page, 'You win!', click);
  expect(await seriousFaults(page)).toEqual([]);

  await button(page, 'Play a quick game').click();
  await expect(page.getByRole('banner').getByRole('heading', { level: 1 })).toContainText('of 50');
  await expect(coach(page)).toHaveCount(0);
});
