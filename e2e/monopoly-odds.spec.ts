// Two people at one table, so that these games depend on the seed alone.
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { newGame, playSome } from './monopoly';
import { keepPicture, option, panel, pressMain } from './table';

const players = { luke: 'Ada', vader: 'Bo' };
const tag = (page: Page, id: string) => option(page, id).locator('.tag');

test('an encounter, an attack and a defence each show their odds', async ({ launch }) => {
  const { page } = await launch({ size: [1280, 720] });
  await newGame(page, { seed: 99, players });

  await test.step('Luke, at +2 or +4, meets a patrol at +6', async () => {
    await playSome(page, 2);
    await expect(tag(page, 'defend')).toHaveText('8% safe');
    await expect(tag(page, 'fight-back')).toHaveText('28% safe');
    await expect(panel(page).locator('.fight-odds')).toHaveText('win 3% · tie 6% · lose 92%');
  });

  await test.step('Vader, at +5, may attack Luke, who answers at +3 or +5', async () => {
    await playSome(page, 3);
    await expect(tag(page, 'duel:luke')).toHaveText('42% to win');
    await expect(tag(page, 'arrest:luke')).toHaveText('100% to win');
    await expect(tag(page, 'attack:luke')).toHaveText('42% to win');
    await expect(tag(page, 'end')).toBeEmpty();
    await option(page, 'attack:luke').click();
    const each = page.getByLabel('Odds of the fight').locator('.fight-odds');
    await expect(each).toHaveText(['win 72% · tie 11% · lose 17%', 'win 42% · tie 17% · lose 42%']);
    await expect(each.last()).toBeInViewport();
    await keepPicture(page, 'attack');

    await pressMain(page);
    await expect(tag(page, 'defend')).toHaveText('28% safe');
    await expect(tag(page, 'fight-back')).toHaveText('58% safe');
  });
});
