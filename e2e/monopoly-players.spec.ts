import { expect, test } from './app';
import { cashOf, newGame, playUntilRound, sideButton } from './monopoly';
import { button, closeRecap, pressButton, pressMain, setPace } from './table';
import { openTv } from './system';

test('eight players’ worth, the side totals and who is next all fit 1280 x 720, and the TV ranks them', async ({
  launch,
}) => {
  const { app, page } = await launch({ size: [1280, 720] });
  const computers = { leia: null, han: null, chewie: null, artoo: null, vader: null, boba: null, stormtrooper: null };
  await newGame(page, { players: { luke: 'Ada, who has a very long name', ...computers } });
  await setPace(page, 'Instant');
  await playUntilRound(page, 2);
  const worths = page.locator('.player-tile .worth');
  await expect(worths).toHaveCount(8);
  for (const part of [...(await worths.all()), page.getByLabel('Net worth of each side'), page.locator('.up-next')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('[data-player="luke"]')).toContainText('Playing now');
  await expect(page.getByRole('region', { name: 'Players' })).not.toContainText(/\d(st|nd|rd|th)/);

  const tv = await openTv(app);
  const ranking = tv.getByRole('list', { name: 'Ranking by net worth' });
  const amounts = (texts: string[]) => texts.map((text) => Number(text.replace(/\D/g, '')));
  await expect(ranking).toBeInViewport({ ratio: 0.99 });
  await expect(tv.locator('.up-next')).toBeInViewport({ ratio: 0.99 });
  expect(amounts(await ranking.locator('.total').allInnerTexts())).toEqual(
    amounts(await worths.allInnerTexts()).sort((one, other) => other - one),
  );
});

test('a turn opens with rent that was paid long before the end of a resumed game’s log', async ({ launch, resume }) => {
  const first = await resume(
    ({ monopoly }) =>
      monopoly({ luke: { owns: [6] }, han: { cash: 5000, owns: [39] } })
        .pass()
        .landOn(6),
    { holders: { han: 'Cy' } },
  );
  let { page } = first;
  await expect(page.locator('[data-player="luke"] .cash-change')).toHaveText('+$6');
  await sideButton(page, 'Mortgage').click();
  // More steps than a page is sent as it joins.
  for (let made = 1; made <= 64; made++) {
    await page.locator('.ledger button').dispatchEvent('click');
    await expect(page.locator('.game')).toHaveAttribute('data-step', String(made));
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await button(page, 'Done').click();
  await pressMain(page);
  await first.app.close();
  ({ page } = await launch());
  await button(page, /^Continue/).click();
  await closeRecap(page);
  const since = page.getByRole('region', { name: 'Since your last turn' });
  await expect(since).toContainText(/Cy paid you \$6\s*Rent at /);

  await test.step('an undo leaves the news as it was', async () => {
    await sideButton(page, 'Mortgage').click();
    await pressButton(page, 'Mortgage Echo Base');
    await button(page, 'Done').click();
    await pressButton(page, /^Undo/);
    await expect(cashOf(page, 'luke')).toHaveText('$1,506');
    await expect(since.getByRole('listitem')).toHaveText([/Cy paid you \$6/]);
  });
});
