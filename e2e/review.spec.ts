import type { Page } from '@playwright/test';
import { checkScreen } from './access';
import { expect, test } from './app';
import * as monopoly from './monopoly';
import { openTv } from './system';
import { act, button, concede, ending, fromMenu, keysOf, panel, pressButton, settled, step } from './table';
import { dial, playUntil, setDial } from './trench';

const review = (page: Page) => page.getByRole('region', { name: 'Review' });
const turningPoint = (page: Page, number: number) => page.getByRole('region', { name: `Turning point ${number}` });
const graph = (page: Page) => page.getByRole('img', { name: /^Chance of winning/ });
const chances = (page: Page) => page.getByRole('group', { name: 'Chances of winning' }).getByRole('button');

/** A short game's review is soon done, so the page presses Stop itself, as soon as there is one. */
const stopAtOnce = (page: Page) =>
  review(page).evaluate((region) => {
    const observer = new MutationObserver(() => {
      if (!region.querySelector('progress')) return;
      observer.disconnect();
      region.querySelector('button').click();
    });
    observer.observe(region, { childList: true });
  });

test('a Trench Run is reviewed, on the TV too, and tried again from the dial that lost it', async ({ resume }) => {
  // Luke has time to reach the port, but is close enough to the edge to fly off it.
  const { app, page } = await resume(
    ({ trench }) =>
      trench({ luke: { at: [1000, 200, 270] }, 'academy-9': { at: [1700, 800, 90], ion: 1 } }).begin('planning'),
    { holders: { imperials: null } },
  );
  await playUntil(page, (kind) => kind === 'plan');
  await setDial(page, 'straight-4');
  await playUntil(page, (kind) => kind === 'over');
  await ending(page).getByRole('button', { name: 'Review' }).click();

  await expect(turningPoint(page, 1)).toBeVisible({ timeout: 60_000 });
  const card = page.getByRole('region', { name: /^Turning point/ }).filter({ hasText: 'Ada' });
  await card.getByRole('button', { name: /Ada/ }).click();
  await settled(page);
  await expect(card).toContainText(/PlayedStraight 4 for LukeBetter.* for Luke.*it cost \d+ points/);
  expect([await keysOf(page, 'played'), await keysOf(page, 'better')]).toEqual([['played:luke'], ['better:luke']]);
  await checkScreen(page);

  const tv = await openTv(app);
  await expect(graph(tv)).toHaveAccessibleName(/for Rebels: .* at the end, 0%$/);
  await expect(tv.getByRole('region', { name: /^Turning point/ })).toContainText('Straight 4 for Luke');
  await expect(button(tv, 'Try again from here')).toHaveCount(0);
  await tv.close();

  await button(page, 'Debrief').click();
  await expect(review(page).getByRole('listitem', { name: 'Luke' })).toContainText(/Destroyed.*Kills0/);
  await button(page, 'Hide the review').press('Enter');
  expect(await keysOf(page, 'better')).toEqual([]);
  await expect(button(page, 'Show the review')).toBeFocused();
  await page.keyboard.press('Enter');

  await card.getByRole('button', { name: /Ada/ }).click();
  await card.getByRole('button', { name: 'Try again from here' }).click();
  await expect(panel(page)).toContainText('Luke');
  await expect(dial(page, 'straight-4')).toBeVisible();

  // The new branch is not over, so its replay offers no review.
  await fromMenu(page, 'Replay this game');
  await expect(page.getByLabel('Position')).toHaveValue('0');
  await expect(review(page)).toHaveCount(0);
});

test("Battle Monopoly's review is stopped and started again, and its graph and debrief move the replay", async ({
  resume,
}) => {
  // Luke buys Yoda's Hut, and Vader lands on it.
  const { page } = await resume(({ monopoly }) => monopoly({ luke: {}, vader: {}, han: {} }).dice(1, 2, 1, 2));
  await monopoly.playUntilAsked(page, 'Vader', 'end');
  await concede(page, /^Concede for Han/);
  await concede(page, /^Concede for Vader/);
  const last = await step(page);
  await button(page, 'Replay').click();
  await stopAtOnce(page);
  await button(page, 'Review this game').click();
  await expect(review(page)).toContainText('The review was stopped.');
  await pressButton(page, 'Forward');
  const here = await step(page);
  await button(page, 'Review again').click();
  await expect(chances(page)).toHaveCount(3, { timeout: 60_000 });
  expect(await step(page)).toBe(here);

  // A resting pointer shows a step until it leaves, and a click stays there.
  const { width, height } = await graph(page).boundingBox();
  const end = { position: { x: width - 1, y: height / 2 } };
  await act(page, () => graph(page).hover(end));
  expect(await step(page)).toBe(last);
  await act(page, () => page.mouse.move(0, 0));
  expect(await step(page)).toBe(here);
  await act(page, () => graph(page).click(end));
  await page.mouse.move(0, 0);
  await expect(chances(page)).toHaveText([/Luke.* 100%/, /Vader.* 0%/, /Han.* 0%/]);
  await expect(page.getByLabel('Position')).toHaveValue(String(last));

  await act(page, () => page.keyboard.press('1'));
  await expect(turningPoint(page, 1).getByRole('button', { expanded: true })).toBeVisible();
  await review(page).getByRole('button', { name: 'Luck' }).click();
  await checkScreen(page);
  await button(page, 'Debrief').click();
  await pressButton(page, /^Costliest rent.*Vader paid Luke/);
  await checkScreen(page);
  await review(page).getByRole('button', { name: 'Log', exact: true }).click();
  await expect(page.getByRole('region', { name: 'What happened' })).toContainText('Vader paid Luke');
});
