import type { Page } from '@playwright/test';
import { expect, invite, takeSeats, test as base, touch, type Visit } from './guests';
import { cashOf } from './monopoly';
import { cash, errand, open, playOne, press, question, tab, thumb, title } from './phone-monopoly';
import { IN_DEBT } from './positions';
import type { Position } from './staging';
import { button, dialog, drawn, ending, option, panel, pressMain, settled } from './table';
import { expectThumbSized } from './thumbs';

type Guest = [name: string, seats: string[], device: Visit['device']];

const test = base.extend<{ gather: (position: Position, guests: Guest[], holders?: object) => Promise<Page[]> }>({
  /** Gives the host's window, and then each guest's page. */
  gather: ({ resume, visit }, use) =>
    use(async (position, guests, holders = {}) => {
      const { page: host } = await resume(position, { holders });
      const link = await invite(
        host,
        guests.flatMap(([, seats]) => seats),
      );
      const pages = [];
      for (const [name, seats, device] of guests) {
        const page = await visit(link, { device });
        await (seats.length > 0 ? takeSeats(page, name, seats) : button(page, 'Just watch').click());
        await expect(page.locator('.game')).toBeVisible();
        pages.push(page);
      }
      return [host, ...pages];
    }),
});

const TWO_PHONES: Guest[] = [
  ['Ada', ['luke'], 'smallPhone'],
  ['Bo', ['vader'], 'phone'],
];

/** Vader is about to walk to Free Parking. Luke needs only his Yoda's Hut, and will then land on it. */
const VADER_FIRST: Position = ({ monopoly }) =>
  monopoly({ vader: { space: 19, owns: [3, 16] }, luke: { cash: 900, owns: [1, 5] } }).dice(1, 1, 2);

test('a phone buys, and its board pinches, pans and shows a deed while the host plays', async ({ gather }) => {
  const [host, phone] = await gather(
    ({ monopoly }) => monopoly({ luke: {}, vader: { space: 10 } }).dice(1, 2, 1, 2),
    [['Ada', ['luke'], 'smallPhone']],
  );
  await expect(title(phone)).toHaveText('Your turn, Ada');
  await expect(host.getByRole('region', { name: 'Now playing' })).toContainText('Waiting for Ada');
  await expectThumbSized(phone);
  await press(button(phone, 'Roll two dice'));
  await expect(phone.getByLabel("Deed of Yoda's Hut")).toContainText(/You hold0 of 2Cash afterwards\$1,440/);
  await expectThumbSized(phone);
  await press(button(phone, 'Buy for $60'));
  await expect(cash(phone)).toHaveText('$1,440');
  await press(button(phone, 'End the turn'));
  await expect(title(phone)).toHaveText("Bo's turn");
  await expectThumbSized(phone);

  await thumb(tab(phone, 'Board'));
  await expect(phone.getByLabel('Ranking by net worth')).toBeVisible();
  const whole = await drawn(phone);
  await touch(phone, [whole['space:34']]);
  await expect(phone.getByLabel('Deed of Ewok Village')).toContainText('Price for Luke');
  await expectThumbSized(phone);
  await thumb(button(phone, 'The next space'));
  await expect(phone.getByLabel('Deed of Star Destroyer')).toBeVisible();
  await thumb(button(phone, 'Close'));

  const steps = [0, 1, 2, 3, 4, 5];
  await touch(phone, ...steps.map((step) => [-1, 1].map((way) => ({ x: 180 + way * (40 + step * 10), y: 320 }))));
  await expect(button(phone, 'Whole board')).toBeVisible();
  await touch(phone, ...steps.map((step) => [{ x: 330 - step * 60, y: 320 }]));
  const near = await drawn(phone);
  const apart = (pieces) => pieces['space:35'].y - pieces['space:34'].y;
  expect(apart(near)).toBeGreaterThan(apart(whole) * 1.5);
  expect(near['space:34'].x, 'the right edge has been dragged back into sight').toBeLessThan(360);
  await expectThumbSized(phone);

  // The host's turn ends, and the phone stays where it was.
  await settled(host);
  for (let choice = 0; choice < 3; choice++) await pressMain(host);
  await expect(tab(phone, 'Board')).toHaveAttribute('aria-current', 'true');
  await thumb(tab(phone, 'Your move'));
  await expect(phone.getByRole('region', { name: 'Since your last turn' })).toContainText('Bo bought Mos Eisley');
  await expect(host.getByRole('region', { name: 'Since your last turn' })).toBeHidden();
});

test('a trade is prepared while waiting, sent, countered and built on, between two phones', async ({ gather }) => {
  const [host, ada, bo] = await gather(VADER_FIRST, TWO_PHONES);
  const trade = await open(button(ada, 'Prepare a trade'), 'Trade');
  await thumb(trade.locator('label', { hasText: "Yoda's Hut" }));
  await trade.getByLabel('Cash from Luke').fill('5000');
  await expect(trade.getByRole('status')).toContainText('Luke has only $900.');
  await trade.getByLabel('Cash from Luke').fill('150');
  await expect(trade.getByRole('status')).toContainText(/Luke completes Dagobah.*You can offer it on your turn/);
  await expect(trade.locator('.primary')).toHaveText('Save for my turn');
  await expect(button(ada, 'Offer to Vader')).toBeHidden();

  await test.step('it follows the table, and outlives a reload', async () => {
    await open(errand(bo, 'mortgage'), 'Mortgage');
    await press(button(bo, "Mortgage Yoda's Hut"));
    await thumb(button(bo, 'Done'));
    await expect(trade.getByRole('status')).toContainText('Luke pays $3 in mortgage interest');
    await ada.reload();
    await expect(button(ada, 'Your trade with Vader')).toContainText('Ready for your turn');
    await open(button(ada, 'Your trade with Vader'), 'Trade');
    await expect(trade.getByLabel('Cash from Luke')).toHaveValue('150');
  });

  await playOne(bo);
  await press(button(bo, 'End the turn'));
  await expect(button(ada, 'Your decision is waiting')).toBeVisible();
  await expectThumbSized(ada);
  await press(button(ada, 'Offer to Vader'));
  await expect(question(bo)).toHaveText('Luke offers a trade');
  await expect(panel(ada)).toBeHidden();
  await expectThumbSized(bo);

  await test.step('a counter turns the terms round, and is answered at once', async () => {
    const counter = await open(button(bo, 'Counter'), 'Counter-offer');
    await expect(counter.getByLabel("Yoda's Hut")).toBeChecked();
    await expect(counter.getByLabel('Cash from Luke')).toHaveValue('150');
    await counter.getByLabel('Cash from Luke').fill('200');
    await press(button(bo, 'Offer to Luke'));
    await expect(question(ada)).toHaveText('Vader makes a counter-offer');
    await expect(ada.getByLabel('What Luke gains')).toContainText('Dagobah completed');
    await press(button(ada, 'Accept the trade'));
    await expect(cash(bo)).toHaveText('$1,730');
  });

  await expect(question(ada)).toHaveText('Lift a mortgage now?');
  await thumb(ada.locator('[data-option^="lift"]'));
  await playOne(ada);
  await open(errand(ada, 'build'), 'Build');
  await press(button(ada, 'Build a fighter at Swamp'));
  await expect(dialog(ada, 'Build').getByRole('img', { name: '1 fighter' })).toBeVisible();
  await expect(cashOf(host, 'luke')).toHaveText('$617');
});

test("a laptop and the host's screen each prepare a trade, and only their own", async ({ gather }) => {
  const [host, laptop] = await gather(VADER_FIRST, [['Ada', ['luke'], 'laptop']]);
  await expect(laptop.locator('.middle')).toContainText("Bo's turn");
  await button(laptop, 'Prepare a trade').click();
  await dialog(laptop, 'Trade').getByLabel("Yoda's Hut").check();
  await button(laptop, 'Save for my turn').click();
  await settled(host);
  for (let choice = 0; choice < 2; choice++) await pressMain(host);

  await expect(laptop.locator('.middle')).toContainText('Your turn');
  await expect(host.locator('.middle')).toContainText("Ada's turn");
  await button(host, 'Prepare a trade').click();
  await expect(dialog(host, 'Trade').locator('.primary')).toHaveText('Save for my turn');
  await button(laptop, /Your trade with Vader\s*Ready to send/).click();
  await button(laptop, 'Offer to Vader').click();
  await button(host, 'Your decision is waiting').click();
  await expect(panel(host)).toContainText('Luke offers a trade');
  await expect(panel(laptop)).toBeHidden();
});

test('one debt is raised on a phone, and another ends in bankruptcy', async ({ gather }) => {
  const [host, phone] = await gather(IN_DEBT, [['Ada', ['luke', 'vader'], 'smallPhone']]);
  await expect(panel(phone)).toContainText('you are $370 short');
  await expect(host.getByRole('dialog')).toBeHidden();
  const debt = await open(button(phone, 'Settle the debt'), 'You owe the bank $1,200');
  for (const lot of ['Forest', 'Reactor Control Room', 'TIE Fighter']) await press(button(phone, `Mortgage ${lot}`));
  await expect(debt).toBeHidden();
  await expect(cash(phone)).toHaveText('$0');
  await press(button(phone, 'End the turn'));
  await playOne(phone);
  await open(button(phone, 'Settle the debt'), 'You owe the bank $1,200');
  await expect(button(phone, 'Go bankrupt')).toBeDisabled();
  await thumb(debt.locator('label', { hasText: 'I am giving up' }));
  await press(button(phone, 'Go bankrupt'));
  await expect(ending(phone).getByRole('heading').first()).toHaveText('Darth Vader wins');
});

test('a battle is declared and defended from two phones, with its odds', async ({ gather }) => {
  const fleets: Position = ({ monopoly }) =>
    monopoly({
      luke: { owns: { 6: { fighters: 4 }, 8: { fighters: 4 }, 9: { fighters: 4 } } },
      vader: { owns: { 31: { fighters: 2 }, 32: { fighters: 2 }, 34: { fighters: 1 } } },
    })
      .landOn(20)
      .dice(1, 2, 1, 1, 1);
  const [, ada, bo] = await gather(fleets, TWO_PHONES);
  const plan = await open(errand(ada, 'attack'), 'Attack a property');
  await thumb(plan.locator('label', { hasText: 'Forest' }));
  await expect(plan.getByRole('table', { name: 'Odds of the battle' })).toContainText(/With support\d+%/);
  await press(button(ada, 'Attack Forest from Hoth'));

  await expect(title(bo)).toHaveText('Your call, Bo');
  await expect(option(bo, 'support')).toContainText(/\d+% to hold/);
  await thumb(option(bo, 'support'));
  await expectThumbSized(bo);
  await press(button(bo, 'Call support'));
  await expect(panel(ada)).toContainText('Luke rolled 3 and lost 2 fighters. Vader rolled 6 and lost 1 fighter.');
  await expect(option(ada, 'press-on')).toContainText(/\d+% to take it/);
  await expect(bo.getByLabel('Property Combat')).toContainText('Battle for Forest');
  for (const phone of [ada, bo]) await expectThumbSized(phone);
});

test('two phones play the computer to the end of a game, and a spectator sees it', async ({ gather }) => {
  const opening: Position = ({ monopoly, withAnyDice }) =>
    withAnyDice(monopoly({ luke: {}, vader: {}, han: {} }, { settings: { roundLimit: 8 } }));
  const pages = await gather(opening, [...TWO_PHONES, ['', [], 'smallPhone']], { han: null });
  const [, ada, bo, spectator] = pages;
  await expect(title(spectator)).toHaveText("Ada's turn");
  await expectThumbSized(spectator);

  const whoIsAsked = async () => {
    for (const phone of [ada, bo])
      if (await phone.locator('[aria-busy=false] [aria-label=Decision]').isVisible()) return phone;
    return (await ending(ada).isVisible()) ? 'nobody' : null;
  };
  const kinds = new Set();
  for (let choices = 0; choices < 200; choices++) {
    let asked;
    await expect.poll(async () => (asked = await whoIsAsked()) !== null, { intervals: [10] }).toBe(true);
    if (asked === 'nobody') break;
    kinds.add(await panel(asked).getAttribute('data-kind'));
    await expectThumbSized(asked);
    await playOne(asked);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['turn', 'buy']));
  const verdict = await ending(ada).getByRole('heading').first().textContent();
  expect(verdict).toMatch(/ wins?$/);
  for (const page of pages) {
    await expect(ending(page)).toContainText('After round 8');
    await expect(ending(page).getByRole('heading').first()).toHaveText(verdict);
  }
});
