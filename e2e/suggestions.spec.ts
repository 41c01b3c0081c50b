import type { Page } from '@playwright/test';
import { expect, test } from './app';
import * as monopoly from './monopoly';
import { asking, button, keepPicture, panel, pressButton, pressEnter, prompt, settled, step } from './table';
import { newGame } from './trench';

const suggestion = (page: Page) => page.getByRole('status', { name: 'Suggestion' });

/** Follows suggestions until `isDone`, and gives the kinds of decision that had one. */
async function followAce(page: Page, isDone: (kinds: Set<string>) => boolean) {
  const kinds = new Set<string>();
  for (let kind = await asking(page); kind !== 'over' && !isDone(kinds); kind = await asking(page)) {
    await expect(suggestion(page)).toBeHidden();
    if (kind === 'debt') await page.keyboard.press('Escape');
    await page.keyboard.press('h');
    await expect(suggestion(page)).toContainText(/^Ace suggests: .+Do that.{15,}/);
    await expect(button(page, 'Do that')).toBeInViewport({ ratio: 0.9 });
    if (!kinds.has(kind)) await keepPicture(page, kind);
    kinds.add(kind);
    await pressButton(page, 'Do that');
  }
  return kinds;
}

test('a Trench Run player is shown what ace would do, and can follow it against aces', async ({ launch }) => {
  const { page } = await launch({ size: [1280, 720] });
  const holders = { "Luke's squad": 'Ada', "Wedge's squad": null, 'TIE squad 1': null, "Vader's squad": null };
  await newGame(page, { seed: 1, holders, level: 'ace' });

  await test.step('a suggestion changes nothing, and can be put away', async () => {
    await settled(page);
    const before = await step(page);
    await button(page, 'Suggest a move').click();
    await expect(suggestion(page)).toContainText('with low skills in front');
    await button(page, 'Hide suggestion').click();
    await expect(suggestion(page)).toBeHidden();
    expect(await step(page)).toBe(before);
    await pressEnter(page);
  });

  await test.step('the main process answers other requests while ace thinks', async () => {
    await expect(prompt(page)).toContainText('Set a dial');
    const order = await page.evaluate(async () => {
      const { request } = window.yavin;
      const [{ seat, id }] = (await request('advance', { step: 0 })).value.decisions;
      const answered: string[] = [];
      const note = (name: string) => (reply: { ok: boolean }) => answered.push(`${name} ${reply.ok}`);
      await Promise.all([
        request('suggest', { seat, decision: id }).then(note('suggest')),
        request('home', {}).then(note('home')),
      ]);
      return answered;
    });
    expect(order).toEqual(['home true', 'suggest true']);
  });

  await test.step('suggested dials are set, and left to be looked at', async () => {
    await button(page, 'Suggest a move').click();
    await expect(suggestion(page).getByRole('listitem')).toHaveCount(3);
    await keepPicture(page, 'dials');
    await pressButton(page, 'Do that');
    await expect(prompt(page)).toHaveText('Every dial is set');
    await expect(panel(page).locator('.primary')).toBeEnabled();
  });

  const wanted = ['plan', 'action', 'attack', 'dice', 'slot'];
  const kinds = await followAce(page, (seen) => wanted.every((kind) => seen.has(kind)));
  expect([...kinds]).toEqual(expect.arrayContaining(wanted));
});

test('a Battle Monopoly player can follow suggestions through a game against veterans', async ({ launch }) => {
  const { page } = await launch({ size: [1280, 720] });
  const players = { luke: 'Ada', vader: null, han: null, boba: null };
  await monopoly.newGame(page, { seed: 1, players, rounds: 10, level: 'veteran' });
  expect([...(await followAce(page, () => false))]).toEqual(expect.arrayContaining(['turn', 'buy']));
  await expect(page.locator('.victory')).toBeVisible();
});
