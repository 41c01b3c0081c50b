import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { cashOf, oddsTag, playUntil, playUntilAsked, sideButton } from './monopoly';
import { BEFORE_TRADE, IN_DEBT } from './positions';
import {
  button,
  closeRecap,
  dialog,
  drawn,
  ending,
  log,
  option,
  panel,
  pressButton,
  pressEnter,
  pressMain,
  prompt,
  setPace,
  settled,
  step,
} from './table';
import { stopClockAt } from './tampering';

const NAME = `<b>Žofie</b> "O'Hara" 李`;

async function wholeBattle(page: Page) {
  await settled(page);
  await page.mouse.move(0, 0);
  await expect(page.getByLabel('Attacker')).toContainText('Next exchange');
  await expect(option(page, 'press-on')).toContainText('to take it');
  const texts = ['.decision', '.players', '.log', '.battle-scene'].map((part) => page.locator(part).textContent());
  return { step: await step(page), texts: await Promise.all(texts), pieces: await drawn(page) };
}

test('a trade completes a region, whose fleet fights a battle that survives quit and Continue', async ({
  launch,
  resume,
}) => {
  const first = await resume(BEFORE_TRADE, { holders: { luke: NAME } });
  let { page } = first;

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
    await page.keyboard.press('Enter');
    await trade.getByLabel('Cash from Luke').fill('50');
    expect(await step(page), 'Enter offers no impossible trade').toBe(0);
    await pressEnter(page);
    await pressButton(page, /^Refuse/);
    await expect(page.locator('.middle')).toContainText('Vader refused.');
    await page.keyboard.press('t');
    await expect(trade.getByRole('status')).toContainText('already refused');
    await trade.getByLabel('Cash from Luke').fill('150');
    await pressButton(page, 'Offer to Vader');
    await expect(panel(page)).toContainText('Luke completes Dagobah.');
    await option(page, 'accept').click();
    await pressMain(page);
    await expect(cashOf(page, 'luke')).toHaveText('$1,038');
    await expect(cashOf(page, 'vader')).toHaveText('$852');
  });

  await test.step('building is even, and BM-21: mercs are drawn as the other side’s fighters', async () => {
    await sideButton(page, 'Build').click();
    await pressButton(page, 'Build a fighter at Swamp');
    await button(page, 'Build a fighter at Swamp').click({ force: true });
    await expect(page.getByRole('region', { name: 'Dagobah' })).toContainText("Build evenly: Yoda's Hut has fewer.");
    for (let more = 0; more < 7; more++)
      await pressButton(page, `Build a fighter at ${more % 2 ? 'Swamp' : "Yoda's Hut"}`);
    await pressButton(page, 'Build a Falcon at Swamp');
    await expect(cashOf(page, 'luke')).toHaveText('$588');
    // A picture that is still to be filled in has only its aspect ratio.
    const fighter = page.locator('.ledger .fighters').first().locator('img:not([style*=aspect-ratio])');
    const xWing = await fighter.getAttribute('src');
    await button(page, 'Done').click();

    await playUntilAsked(page, 'Vader', 'roll:1');
    await sideButton(page, 'Build').click();
    for (const lot of ['War Room', 'Massassi Temple', 'War Room']) await pressButton(page, `Hire a merc at ${lot}`);
    await expect(fighter).toHaveAttribute('src', xWing);
    await button(page, 'Done').click();
  });

  const odds = page.getByRole('table', { name: 'Odds of the battle' });
  const taken = odds.locator('.headline');

  await test.step('the battle shows its odds before it is declared, and at the call for support', async () => {
    await playUntilAsked(page, 'Luke', 'end');
    await sideButton(page, 'Attack').click();
    await dialog(page, 'Attack a property').getByLabel('War Room').check();
    await expect(page.getByLabel('Attacker')).toContainText('superior forces');
    await expect(dialog(page, 'Attack a property').locator('label', { hasText: 'War Room' })).toContainText('77%');
    await expect(taken).toHaveText(['>99%', '77%']);
    await expect(odds.getByRole('row', { name: 'With support' })).toContainText('6.4 fighters and 0.2 Falcons');
    await pressButton(page, 'Attack War Room from Dagobah');
    await option(page, 'support').click();
    await expect(page.getByLabel('Defender')).toContainText('Has 3 mercs');
    await expect(oddsTag(page, 'support')).toHaveText('3% to hold');
    await expect(oddsTag(page, 'decline')).toHaveText('<1% to hold');
    await expect(taken).toHaveText(['>99%', '77%']);
  });

  await test.step('the odds give nothing away while the exchange plays, and then follow it', async () => {
    await setPace(page, 'Slow');
    const clock = await stopClockAt(page, 'Before this exchange');
    await button(page, /^Call support/).click();
    await expect(odds).toContainText(/Before this exchange.*77%/);
    await clock.restart();
    await settled(page);
    await setPace(page, 'Instant');
    await expect(odds).toContainText('Fought to the end');
    await expect(taken).toHaveText(['74%']);
    await expect(oddsTag(page, 'press-on')).toHaveText('74% to take it');
    await expect(oddsTag(page, 'redirect:18')).toHaveText('79% to take it');
    await expect(page.getByLabel('Property Combat')).toBeInViewport({ ratio: 1 });
    await expect(page.getByLabel('Attacker')).toContainText('loses 3 fighters');
    await expect(page.getByLabel('Defender').getByLabel('Total 11')).toBeVisible();
  });

  const before = await wholeBattle(page);
  expect(before.texts[0]).toContain(NAME);
  await first.app.close();
  ({ page } = await launch());
  await expect(button(page, /^Continue/)).toContainText('Battle Monopoly · round 9');
  await expect(button(page, /^Continue/)).toBeFocused();
  await page.keyboard.press('Enter');
  await closeRecap(page);
  expect(await wholeBattle(page)).toEqual(before);

  await playUntil(page, () => page.getByLabel('Property Combat').isHidden());
  await expect(log(page)).toContainText('The battle is over');
});

test('one debt is raised by hand, another cannot be, and no stray key or click goes bankrupt', async ({ resume }) => {
  const { page } = await resume(IN_DEBT);
  const debt = dialog(page, 'You owe the bank $1,200');
  await expect(debt).toContainText('You have $830, so you are $370 short.');
  await expect(button(page, 'Go bankrupt')).toBeHidden();
  await pressButton(page, 'Mortgage Forest');
  await expect(debt).toContainText('$220 short');
  await pressButton(page, 'Mortgage Reactor Control Room');
  await pressButton(page, 'Mortgage TIE Fighter');
  await expect(debt).toBeHidden();
  await expect(cashOf(page, 'vader')).toHaveText('$0');

  await playUntil(page, (kind) => kind === 'debt');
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
  await pressButton(page, 'Go bankrupt');
  await expect(ending(page).getByRole('heading')).toHaveText('Darth Vader wins');
});
