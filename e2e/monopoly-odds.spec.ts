// Two people at one table, so that these games depend on the seed alone.
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { isDeciding, newGame, playSome, playUntil, sideButton } from './monopoly';
import { act, button, dialog, keepPicture, option, panel, pressMain, setPace, settled } from './table';

const players = { luke: 'Ada', vader: 'Bo' };
const press = (page: Page, name: string | RegExp) => act(page, () => button(page, name).click());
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

test('a battle shows its odds before it is declared, and at each choice within it', async ({ launch }) => {
  const { page } = await launch({ size: [1280, 720] });
  await newGame(page, { seed: 33, players });
  await playSome(page, 43);

  await test.step('Luke trades for Dagobah and builds there, and Vader hires mercs', async () => {
    await sideButton(page, 'Trade').click();
    await dialog(page, 'Trade').getByLabel("Yoda's Hut").check();
    await dialog(page, 'Trade').getByLabel('Cash from Luke').fill('150');
    await press(page, 'Offer to Vader');
    await option(page, 'accept').click();
    await pressMain(page);
    await sideButton(page, 'Build').click();
    for (let built = 0; built < 8; built++)
      await press(page, `Build a fighter at ${built % 2 ? "Yoda's Hut" : 'Swamp'}`);
    await press(page, 'Build a Falcon at Swamp');
    await button(page, 'Done').click();
    await playUntil(page, async () => (await isDeciding(page, 'Vader')) && option(page, 'roll:1').isVisible());
    await sideButton(page, 'Build').click();
    for (const lot of ['War Room', 'Massassi Temple', 'War Room']) await press(page, `Hire a merc at ${lot}`);
    await button(page, 'Done').click();
    await playUntil(page, async () => (await isDeciding(page, 'Luke')) && option(page, 'end').isVisible());
  });

  const odds = page.getByRole('table', { name: 'Odds of the battle' });
  const taken = odds.locator('.headline');

  await test.step('the Attack screen', async () => {
    await sideButton(page, 'Attack').click();
    const screen = dialog(page, 'Attack a property');
    await screen.getByLabel('War Room').check();
    await expect(screen.locator('label', { hasText: 'War Room' })).toContainText('77%');
    await expect(taken).toHaveText(['>99%', '77%']);
    await expect(odds.getByRole('row', { name: 'With support' })).toContainText('6.4 fighters and 0.2 Falcons');
    await keepPicture(page, 'targets');
    await press(page, 'Attack War Room from Dagobah');
  });

  await test.step('support', async () => {
    await expect(tag(page, 'support')).toHaveText('3% to hold');
    await expect(tag(page, 'decline')).toHaveText('<1% to hold');
    await expect(taken).toHaveText(['>99%', '77%']);
  });

  await test.step('the odds give nothing away while the exchange plays, and then follow it', async () => {
    await setPace(page, 'Slow');
    await button(page, /^Call support/).click();
    await expect(odds).toContainText(/Before this exchange.*77%/, { timeout: 20_000 });
    await settled(page);
    await expect(odds).toContainText('Fought to the end');
    await expect(taken).toHaveText(['74%']);
    await expect(tag(page, 'press-on')).toHaveText('74% to take it');
    await expect(tag(page, 'redirect:18')).toHaveText('79% to take it');
    await expect(page.getByLabel('Property Combat')).toBeInViewport({ ratio: 1 });
    await keepPicture(page, 'press-on');
  });
});
