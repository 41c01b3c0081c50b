import type { Page } from '@playwright/test';
import { expect, test } from './app';
import * as monopoly from './monopoly';
import { ACTION, OPEN_SKY, REROLL, TARGETS } from './positions';
import { prepare, type Position } from './staging';
import {
  answerUntil,
  asking,
  button,
  closeModal,
  drawn,
  keysOf,
  panel,
  pressButton,
  pressEnter,
  prompt,
  settled,
  step,
} from './table';
import { openGame, overhear } from './tampering';
import { newGame } from './trench';
import { exactlyAt, inWorld } from './world';

const suggestion = (page: Page) => page.getByRole('status', { name: 'Suggestion' });

/** Gives the kind of decision that it was. */
async function followAce(page: Page) {
  const kind = await asking(page);
  await expect(suggestion(page)).toBeHidden();
  if (kind === 'debt') await closeModal(page);
  await page.keyboard.press('h');
  await expect(suggestion(page)).toContainText(/^Ace suggests: .+Do that.{15,}/);
  await expect(button(page, 'Do that')).toBeInViewport({ ratio: 0.9 });
  await pressButton(page, 'Do that');
  return kind;
}

test('a Trench Run player is shown what ace would do, and can follow it against aces', async ({ launch }) => {
  const { page } = await launch();
  const lastUpdate = await overhear(page);
  await newGame(page, { holders: { "Wedge's squad": null, 'TIE squad 1': null, "Vader's squad": null }, level: 'ace' });

  await test.step('a suggestion changes nothing, and can be put away', async () => {
    await settled(page);
    const before = await step(page);
    await button(page, 'Suggest a move').click();
    await expect(suggestion(page)).toContainText('they cannot all be blocked');
    await button(page, 'Hide suggestion').click();
    await expect(suggestion(page)).toBeHidden();
    expect(await step(page)).toBe(before);
    await pressEnter(page);
  });

  await test.step('the main process answers other requests while ace thinks', async () => {
    await expect(prompt(page)).toContainText('Set a dial');
    const [{ seat, id }] = (await lastUpdate()).decisions;
    const order = await page.evaluate(
      (params) =>
        new Promise((resolve) => {
          const answered: string[] = [];
          window.yavin.onMessage((json) => {
            const { id, reply } = JSON.parse(json);
            if (['home', 'suggest'].includes(id) && answered.push(`${id} ${reply.ok}`) === 2) resolve(answered);
          });
          window.yavin.send({ id: 'suggest', method: 'suggest', params });
          window.yavin.send({ id: 'home', method: 'home', params: {} });
        }),
      { seat, decision: id },
    );
    expect(order).toEqual(['home true', 'suggest true']);
  });

  await test.step('suggested dials are set, and left to be looked at', async () => {
    await button(page, 'Suggest a move').click();
    await expect(suggestion(page).getByRole('listitem')).toHaveCount(3);
    await expect.poll(() => keysOf(page, 'suggested')).toHaveLength(4);
    const [ghosts, shown] = [await keysOf(page, 'suggested'), await drawn(page)];
    await pressButton(page, 'Do that');
    expect(await keysOf(page, 'suggested')).toEqual([]);
    const set = await drawn(page);
    for (const key of ghosts)
      expect(inWorld(set, key.replace('suggested', 'ghost'))).toEqual(exactlyAt(inWorld(shown, key)));
    await expect(prompt(page)).toHaveText('Every dial is set');
    await expect(panel(page).locator('.primary')).toBeEnabled();
  });

  expect(await followAce(page)).toBe('plan');
});

test('there is a suggestion for an action, a slot, a target and the dice', async ({ launch, folder }) => {
  const entering: Position = ({ trench }) => trench({ luke: { at: [500, 450, 0] } }).activate({ luke: 'enter' });
  const games = [ACTION, entering, TARGETS, REROLL].map((position) => prepare(folder, position));
  const { page } = await launch();
  for (const kind of ['action', 'slot', 'attack', 'dice']) {
    await openGame(page, games.shift());
    expect(await followAce(page)).toBe(kind);
  }
});

test('a suggested deployment stands on the table before it is made', async ({ resume }) => {
  const { page } = await resume(OPEN_SKY);
  const squad = async () => {
    const pieces = await drawn(page);
    return ['luke', 'red-2', 'red-3', 'gold-4'].map((ship) => inWorld(pieces, `ship:${ship}`));
  };
  await page.getByText('On the upper flank').click();
  const before = await squad();
  await page.keyboard.press('h');
  await expect(suggestion(page)).toBeVisible();
  const shown = await squad();
  expect(shown).not.toEqual(before.map(exactlyAt));
  await pressButton(page, 'Do that');
  expect(await squad()).toEqual(shown.map(exactlyAt));
});

test('a suggested barrel roll shows its ghost, and the ship ends on it', async ({ resume }) => {
  const { page } = await resume(
    ({ trench }) =>
      trench(
        { 'red-2': { at: [620, 100, 0] }, vader: { at: [680, 190, 0], shields: 0, faceDown: 2 } },
        { turrets: true },
      )
        .activate({ 'red-2': 'straight-1', vader: 'straight-2' })
        .choose('focus'),
    { holders: { rebels: null } },
  );
  await page.keyboard.press('h');
  await expect(suggestion(page)).toContainText(/barrel roll/i);
  const ghost = inWorld(await drawn(page), 'ghost:vader');
  await pressButton(page, 'Do that');
  expect(inWorld(await drawn(page), 'ship:vader')).toEqual(exactlyAt(ghost));
});

test('a Battle Monopoly player can follow suggestions through a game against veterans', async ({ launch }) => {
  const { page } = await launch();
  const players = { luke: 'Ada', vader: null, han: null, boba: null };
  await monopoly.newGame(page, { players, rounds: 10, level: 'veteran' });
  const kinds = new Set<string>();
  await answerUntil(
    page,
    (kind) => kind === 'over',
    async () => kinds.add(await followAce(page)),
  );
  expect([...kinds]).toEqual(expect.arrayContaining(['turn', 'buy']));
});
