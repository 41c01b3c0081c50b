import type { Page } from '@playwright/test';
import { seriousFaults } from './access';
import { expect, test } from './app';
import { countInputs, leadToTheEnd } from './orders-player';
import { ACTION, NEAR_THE_PORT, OPEN_SKY, REROLL } from './positions';
import { asking, log, panel, pressEnter, prompt, settled } from './table';
import { newGame, playUntil, tile } from './trench';

const IMPERIALS = ['TIE squad 1', 'TIE squad 2', 'TIE squad 3', "Vader's squad"];
const REBELS = ["Luke's squad", "Wedge's squad", "Garven's squad", "Han's Falcon"];
const heldBy = (seats: string[], name: string | null) => Object.fromEntries(seats.map((seat) => [seat, name]));

for (const [side, own, others, ships] of [
  ['imperials', IMPERIALS, REBELS, 18],
  ['rebels', REBELS, IMPERIALS, 13],
] as const) {
  test(`one person leads all ${ships} ${side} through a game in at most four inputs a ship a round`, async ({
    launch,
  }) => {
    test.skip(side === 'rebels' && !process.env.BOTH_SIDES, 'A second whole game is slow: set BOTH_SIDES=1.');
    const { page } = await launch();
    await newGame(page, { seats: [4, 4], holders: { ...heldBy(others, null), ...heldBy(own, 'Ada') } });
    await settled(page);
    await expect(page.locator(`.tile.${side}`)).toHaveCount(ships);

    const inputs = await countInputs(page);
    const { shipRounds, rounds, asked } = await leadToTheEnd(page, side);
    const each = (await inputs()) / shipRounds;
    console.log(`${side}: ${await inputs()} inputs, ${shipRounds} ship-rounds, ${rounds} rounds: ${each.toFixed(2)}`);

    expect(rounds).toBeGreaterThanOrEqual(7);
    expect(asked).toEqual(expect.arrayContaining(['deploy', 'plan', 'slot', 'attack', 'dice']));
    await expect(page.getByRole('button', { name: /^Take back/ })).toHaveCount(0);
    expect(each).toBeLessThanOrEqual(4);
  });
}

const press = async (page: Page, ...keys: string[]) => {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
};
const focused = (page: Page) => panel(page).locator(':focus');
const marks = (page: Page) => page.locator('.tile .order-marks');

test('the panels are worked by keyboard, and orders are given, shown and withdrawn', async ({ resume }) => {
  const { page } = await resume(OPEN_SKY, { holders: { imperials: null } });

  await press(page, ']', 'w');
  await expect(panel(page).getByRole('button', { pressed: true })).toHaveText('Red 2');
  await expect(panel(page)).toContainText(/Red 2 is at \d+, \d+/);
  expect(await seriousFaults(page)).toEqual([]);
  await press(page, 's');
  await playUntil(page, (kind) => kind === 'plan');

  await expect(focused(page)).toHaveAttribute('data-dial', /^straight/);
  await press(page, '}');
  await expect(prompt(page)).toHaveText('Set a dial for 2 ships');
  await press(page, 'k');
  await expect(marks(page)).toHaveCount(2);
  await press(page, 'k');
  await expect(marks(page)).toHaveCount(0);
  await press(page, 'Shift+K', 'g');
  await expect(marks(page)).toHaveCount(8);
  await expect(prompt(page)).toHaveText('Set a dial for 8 ships');
  expect(await seriousFaults(page)).toEqual([]);
  await press(page, 'ArrowDown');
  await pressEnter(page);
  await expect(focused(page)).toContainText('Commit the dials');
  await pressEnter(page);

  expect(await asking(page)).toBe('action');
  await expect(focused(page)).toBeChecked();
  expect(await seriousFaults(page)).toEqual([]);
  await tile(page, 'luke').click();
  await page.getByRole('article', { name: "Luke's card" }).getByRole('button', { name: 'Always focus' }).click();
  await expect(tile(page, 'luke')).toHaveAccessibleName(/Orders: Keep the lane, Always focus$/);
  await panel(page).getByRole('button', { name: 'Always focus: all ships' }).click();
  await expect(panel(page)).toHaveAttribute('data-kind', /plan|attack|dice/);
});

test('an order pauses for the lock on the port', async ({ resume }) => {
  const { page } = await resume(NEAR_THE_PORT, { holders: { imperials: null } });
  await pressEnter(page);
  await press(page, 'Shift+O');
  await expect(marks(page)).toHaveCount(1);
  await playUntil(page, () => panel(page).getByText('It needs a lock on the exhaust port.').isVisible());
  await expect(panel(page).locator('.option.selected')).toContainText('Lock the exhaust port');
  await expect(page.locator('.tile .order-marks.paused')).toHaveCount(1);
  expect(await seriousFaults(page)).toEqual([]);
});

async function tabTo(page: Page, key: string, selector: string) {
  const target = panel(page).locator(`${selector}:focus-visible`);
  for (let tabs = 0; tabs < 6 && !(await target.count()); tabs++) await press(page, key);
  await expect(target).toHaveCount(1);
}

test('a barrel roll is slid by keyboard', async ({ resume }) => {
  const { page } = await resume(ACTION);
  const labels = await panel(page).locator('[data-option]').allInnerTexts();
  await press(page, String(labels.findIndex((text) => /roll (left|right)/i.test(text)) + 1));
  await tabTo(page, 'Tab', '[type=range]');
  await press(page, 'Home', 'ArrowRight');
  await expect(focused(page)).toHaveAttribute('aria-valuetext', /^\d+ mm back$/);
  expect(await seriousFaults(page)).toEqual([]);
});

test('dice are picked for a reroll by keyboard', async ({ resume }) => {
  const { page } = await resume(REROLL);
  await tabTo(page, 'Shift+Tab', 'button.slot');
  await expect(focused(page)).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'Space');
  await expect(focused(page)).toHaveAttribute('aria-pressed', 'false');
  await press(page, 'Space');
  expect(await seriousFaults(page)).toEqual([]);
  await tabTo(page, 'Tab', '.primary');
  await pressEnter(page);
  await expect(log(page)).toContainText('Wedge spent a lock');
});
