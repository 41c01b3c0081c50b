// Two people at one so that these games depend on the seed alone.
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { cashOf, isDeciding, newGame, playSome, playUntil, sideButton } from './monopoly';
import {
  act,
  asking,
  button,
  dialog,
  closeRecap,
  drawn,
  log,
  option,
  panel,
  pressMain,
  prompt,
  setPace,
  settled,
  step,
} from './table';

const NAME = `<b>Žofie</b> "O'Hara" 李`;
const players = { luke: NAME, vader: 'Bo' };
const press = (page: Page, name: string | RegExp) => act(page, () => button(page, name).click());
const tag = (page: Page, id: string) => option(page, id).locator('.tag');

async function snapshot(page: Page) {
  await settled(page);
  await page.mouse.move(0, 0);
  await expect(page.getByLabel('Attacker')).toContainText('Next exchange');
  await expect(option(page, 'press-on')).toContainText('to take it');
  const texts = ['.decision', '.players', '.log', '.battle-scene'].map((part) => page.locator(part).textContent());
  return { step: await step(page), texts: await Promise.all(texts), pieces: await drawn(page) };
}

test('a trade completes a region, whose fleet fights a battle that survives quit and Continue', async ({ launch }) => {
  const first = await launch({ size: [1280, 720] });
  let { page } = first;
  await newGame(page, { seed: 33, players });
  await playSome(page, 43);

  await test.step('an impossible trade says why, and a refused one cannot be repeated', async () => {
    await sideButton(page, 'Trade').click();
    const trade = dialog(page, 'Trade');
    await trade.getByLabel("Yoda's Hut").check();
    const reasons = {
      '-5': 'cannot be negative',
      '1.5': 'whole dollars',
      lots: 'whole dollars',
      '5000': 'Luke has only $1,188',
    };
    for (const [cash, reason] of Object.entries(reasons)) {
      await trade.getByLabel('Cash from Luke').fill(cash);
      await expect(trade.getByRole('status')).toContainText(reason);
      await expect(button(page, 'Offer to Vader')).toBeDisabled();
    }
    await trade.getByLabel('Cash from Luke').fill('50');
    await press(page, 'Offer to Vader');
    await press(page, /^Refuse/);
    await page.keyboard.press('t');
    await expect(trade.getByRole('status')).toContainText('already refused');
    await trade.getByLabel('Cash from Luke').fill('150');
    await press(page, 'Offer to Vader');
    await expect(panel(page)).toContainText('Luke completes Dagobah.');
    await option(page, 'accept').click();
    await pressMain(page);
    await expect(cashOf(page, 'luke')).toHaveText('$1,038');
    await expect(cashOf(page, 'vader')).toHaveText('$852');
  });

  await test.step('building is even, and BM-21: mercs are drawn as the other side’s fighters', async () => {
    await sideButton(page, 'Build').click();
    await press(page, 'Build a fighter at Swamp');
    await button(page, 'Build a fighter at Swamp').click({ force: true });
    await expect(page.getByRole('region', { name: 'Dagobah' })).toContainText("Build evenly: Yoda's Hut has fewer.");
    for (let more = 0; more < 7; more++) await press(page, `Build a fighter at ${more % 2 ? 'Swamp' : "Yoda's Hut"}`);
    await press(page, 'Build a Falcon at Swamp');
    await expect(cashOf(page, 'luke')).toHaveText('$588');
    const xWing = await page.locator('.ledger .fighters').first().innerHTML();
    await button(page, 'Done').click();

    await playUntil(page, async () => (await isDeciding(page, 'Vader')) && option(page, 'roll:1').isVisible());
    await sideButton(page, 'Build').click();
    for (const lot of ['War Room', 'Massassi Temple', 'War Room']) await press(page, `Hire a merc at ${lot}`);
    expect(await page.locator('.ledger .fighters').first().innerHTML()).toBe(xWing);
    await button(page, 'Done').click();
  });

  const odds = page.getByRole('table', { name: 'Odds of the battle' });
  const taken = odds.locator('.headline');

  await test.step('the battle shows its odds before it is declared, and at the call for support', async () => {
    await playUntil(page, async () => (await isDeciding(page, 'Luke')) && option(page, 'end').isVisible());
    await sideButton(page, 'Attack').click();
    await dialog(page, 'Attack a property').getByLabel('War Room').check();
    await expect(page.getByLabel('Attacker')).toContainText('superior forces');
    await expect(dialog(page, 'Attack a property').locator('label', { hasText: 'War Room' })).toContainText('77%');
    await expect(taken).toHaveText(['>99%', '77%']);
    await expect(odds.getByRole('row', { name: 'With support' })).toContainText('6.4 fighters and 0.2 Falcons');
    await press(page, 'Attack War Room from Dagobah');
    await expect(page.getByLabel('Defender')).toContainText('Has 3 mercs');
    await expect(tag(page, 'support')).toHaveText('3% to hold');
    await expect(tag(page, 'decline')).toHaveText('<1% to hold');
    await expect(taken).toHaveText(['>99%', '77%']);
  });

  await test.step('the odds give nothing away while the exchange plays, and then follow it', async () => {
    await setPace(page, 'Slow');
    await button(page, /^Call support/).click();
    await expect(odds).toContainText(/Before this exchange.*77%/);
    await settled(page);
    await setPace(page, 'Instant');
    await expect(odds).toContainText('Fought to the end');
    await expect(taken).toHaveText(['74%']);
    await expect(tag(page, 'press-on')).toHaveText('74% to take it');
    await expect(tag(page, 'redirect:18')).toHaveText('79% to take it');
    await expect(page.getByLabel('Property Combat')).toBeInViewport({ ratio: 1 });
    await expect(page.getByLabel('Attacker')).toContainText('loses 3 fighters');
    await expect(page.getByLabel('Defender').getByLabel('Total 11')).toBeVisible();
  });

  const before = await snapshot(page);
  expect(before.texts[0]).toContain(NAME);
  await first.app.close();
  ({ page } = await launch({ size: [1280, 720] }));
  await expect(button(page, /^Continue/)).toContainText('Battle Monopoly · round 9');
  await page.keyboard.press('Enter');
  await closeRecap(page);
  expect(await snapshot(page)).toEqual(before);

  await playUntil(page, () => page.getByLabel('Property Combat').isHidden());
  await expect(log(page)).toContainText('The battle is over');
});

test('one debt is raised by hand, another cannot be, and no stray key or click goes bankrupt', async ({ launch }) => {
  const { page } = await launch({ size: [1280, 720] });
  await newGame(page, { seed: 489, players, bounty: 1200 });
  await playUntil(page, async () => (await asking(page)) === 'debt');
  const debt = dialog(page, 'You owe the bank $1,200');
  await expect(debt).toContainText('You have $830, so you are $370 short.');
  await expect(button(page, 'Go bankrupt')).toBeHidden();
  await press(page, 'Mortgage Forest');
  await expect(debt).toContainText('$220 short');
  await press(page, 'Mortgage Reactor Control Room');
  await press(page, 'Mortgage TIE Fighter');
  await expect(debt).toBeHidden();
  await expect(cashOf(page, 'vader')).toHaveText('$0');

  await playUntil(page, async () => (await asking(page)) === 'debt');
  await expect(debt).toContainText('Only a trade can save you.');
  const before = await step(page);
  await expect(button(page, 'Go bankrupt')).toBeDisabled();
  for (const key of ['Enter', '1', 'Enter', 'Escape', '1', '2', 'Enter', 'Enter', 'Escape'])
    await page.keyboard.press(key);
  await expect(prompt(page)).toHaveText('You owe the bank $1,200');
  await panel(page).locator('.primary').dblclick();
  await settled(page);
  expect(await step(page)).toBe(before);

  await page.getByLabel('I am giving up').check();
  await press(page, 'Go bankrupt');
  await expect(dialog(page, 'The game is over').getByRole('heading')).toHaveText('Darth Vader wins');
});
