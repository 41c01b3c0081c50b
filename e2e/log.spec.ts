import { expect, test } from './app';
import * as monopoly from './monopoly';
import { button, log, round, settled } from './table';

test('the log keeps its newest line in sight through bursts of events, unless it is being read', async ({ resume }) => {
  // Each of Luke's turns is followed by a burst of seven others.
  const { page } = await resume(
    ({ monopoly, withAnyDice }) => {
      const everyone = ['luke', 'leia', 'han', 'chewie', 'artoo', 'vader', 'boba', 'stormtrooper'];
      return withAnyDice(monopoly(Object.fromEntries(everyone.map((id) => [id, { cash: 50_000 }]))));
    },
    { holders: { luke: 'Ada', rebels: null, imperials: null } },
  );
  const playRounds = async (more: number) => monopoly.playUntilRound(page, (await round(page)) + more);
  const newest = log(page).getByRole('listitem').last();
  await playRounds(3);
  await expect(newest).toBeInViewport();

  const scroll = async (by: number) => {
    await settled(page);
    await log(page).hover();
    await page.mouse.wheel(0, by);
  };
  await scroll(-600);
  await expect(newest).not.toBeInViewport();
  await playRounds(1);
  await expect(newest).not.toBeInViewport();
  await scroll(10_000);
  await expect(newest).toBeInViewport();
  await playRounds(1);
  await expect(newest).toBeInViewport();

  const place = await log(page).getByRole('listitem').first().elementHandle();
  await button(page, 'Show earlier').click();
  await expect(newest).not.toBeInViewport();
  const [line, box] = [await place.boundingBox(), await log(page).boundingBox()];
  expect(line.y).toBeGreaterThan(box.y);
  expect(line.y).toBeLessThan(box.y + box.height);
  await button(page, 'Show the latest').click();
  await expect(newest).toBeInViewport();
  await button(page, 'Show earlier').click();
  await monopoly.playSome(page, 1);
  await expect(newest).toBeInViewport();
});

test('a turn is one line, which opens into its parts and their rules', async ({ resume }) => {
  const { page } = await resume(({ monopoly, withAnyDice }) => withAnyDice(monopoly({ luke: {}, vader: {} })), {
    holders: { luke: 'Ada', imperials: null },
  });
  await monopoly.playUntilRound(page, (await round(page)) + 1);
  const turn = log(page).getByRole('listitem').filter({ hasText: "Vader's turn." }).first();
  await expect(turn.getByRole('listitem')).toHaveCount(0);
  await turn.getByRole('button', { expanded: false }).click();
  const rolled = turn.getByRole('listitem').filter({ hasText: 'Vader rolled' }).first();
  await expect(rolled.getByRole('button', { name: 'Show the rule' })).toBeVisible();
  await turn.getByRole('button', { expanded: true }).click();
  await expect(turn.getByRole('listitem')).toHaveCount(0);
});
