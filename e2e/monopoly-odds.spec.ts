import { expect, test } from './app';
import { oddsTag, playUntilAsked } from './monopoly';
import { option, panel, pressMain } from './table';

test('an encounter, an attack and a defence each show their odds', async ({ resume }) => {
  // The patrol beats Luke by 10 to 8 and costs him a turn, and Vader then joins him on the TIE Fighter.
  const { page } = await resume(({ monopoly }) =>
    monopoly({ luke: {}, vader: {} }).stack('IA-7').landOn(5).choose('buy').dice(5, 4, 5, 3, 2),
  );

  await test.step('Luke, at +3 or +5 on his own property, meets a patrol at +6', async () => {
    await expect(oddsTag(page, 'defend')).toHaveText('17% safe');
    await expect(oddsTag(page, 'fight-back')).toHaveText('42% safe');
    await option(page, 'defend').click();
    await expect(panel(page).locator('.fight-odds')).toHaveText('win 8% · tie 8% · lose 83%');
  });

  await test.step('Vader, at +5, may attack Luke, who answers at +3 or +5', async () => {
    await playUntilAsked(page, 'Vader', 'attack:luke');
    await expect(oddsTag(page, 'duel:luke')).toHaveText('42% to win');
    await expect(oddsTag(page, 'arrest:luke')).toHaveText('100% to win');
    await expect(oddsTag(page, 'attack:luke')).toHaveText('42% to win');
    await expect(oddsTag(page, 'end')).toHaveCount(0);
    await option(page, 'attack:luke').click();
    const each = page.getByLabel('Odds of the fight').locator('.fight-odds');
    await expect(each).toHaveText(['win 72% · tie 11% · lose 17%', 'win 42% · tie 17% · lose 42%']);
    await expect(each.last()).toBeInViewport();

    await pressMain(page);
    await expect(oddsTag(page, 'defend')).toHaveText('28% safe');
    await expect(oddsTag(page, 'fight-back')).toHaveText('58% safe');
  });
});
