import { expect, invite, takeSeats, test } from './guests';
import { cashOf, sideButton } from './monopoly';
import { cash, errand, open, press, question, thumb } from './phone-monopoly';
import type { Position } from './staging';
import { act, button, dialog, panel, pressButton, pressMain } from './table';
import { expectThumbSized } from './thumbs';

/** Luke leads, lacks only Vader's lot of Yavin 4, and could hire mercs that the last rounds would not repay. */
const ONE_LOT_SHORT: Position = ({ monopoly }) =>
  monopoly(
    { luke: { cash: 2000, owns: [16, 18] }, vader: { cash: 900, owns: [19] } },
    { round: 8, isBlackMarketOpen: true, settings: { roundLimit: 10 } },
  );

test('the computer says why it refuses, names its price, and keeps the limit from the leader', async ({ resume }) => {
  const { page } = await resume(ONE_LOT_SHORT, { holders: { vader: null } });
  await sideButton(page, 'Build').click();
  await expect(dialog(page, 'Build')).toContainText(/would earn only \$\d+ more rent by the end of round 10/);
  await button(page, 'Done').click();

  await button(page, 'Menu').click();
  await button(page, 'Change the round limit').click();
  await page.getByLabel('End after round').fill('8');
  await act(page, () => page.getByRole('button', { name: 'Propose', exact: true }).click());
  await expect(panel(page)).toContainText('Luke is ahead by $1,260');
  await pressMain(page);

  await sideButton(page, 'Trade').click();
  await page.getByLabel('Temple Throne Room').check();
  await page.getByLabel('Cash from Luke').fill('100');
  await expect(page.getByLabel('What Luke gains')).toContainText(/rent \+\$[\d.]+ a round.*Yavin 4 completed/);
  await expect(page.getByLabel('What Vader gains')).toContainText('Yavin 4 1 → 0 of 3');
  await pressButton(page, 'Offer to Vader');
  await expect(panel(page)).toContainText('Vader refuses, and names a price');
  await expect(panel(page)).toContainText('It would give Luke all of Yavin 4 too cheaply.');
  const price = await panel(page).locator('.trade-terms .money').textContent();

  await button(page, 'Counter').click();
  await expect(button(page, 'Offer to Vader'), 'the terms are still his own').toBeDisabled();
  await page.getByLabel('Cash from Luke').fill('150');
  await pressButton(page, 'Offer to Vader');
  await expect(page.locator('.middle').getByLabel('What Luke gains')).toContainText('Yavin 4 completed');
  await expect(panel(page).locator('.trade-terms .money')).toHaveText(price);
  await pressButton(page, "Take Vader's price");
  await expect(cashOf(page, 'luke')).toHaveText(`$${(2000 - Number(price.replace(/\D/g, ''))).toLocaleString('en')}`);
});

test("a phone reads the computer's refusal, counters, and takes its price with one press", async ({
  resume,
  visit,
}) => {
  const { page: host } = await resume(ONE_LOT_SHORT, { holders: { vader: null } });
  const phone = await visit(await invite(host, ['luke']), { device: 'smallPhone' });
  await takeSeats(phone, 'Ada', ['luke']);
  await expect(await open(errand(phone, 'build'), 'Build')).toContainText('of net worth');
  await thumb(button(phone, 'Done'));

  const trade = await open(errand(phone, 'trade'), 'Trade');
  await thumb(trade.locator('label', { hasText: 'Temple Throne Room' }));
  await press(button(phone, 'Offer to Vader'));
  await expect(question(phone)).toHaveText('Vader refuses, and names a price');
  await expect(phone.getByText('It would give Luke all of Yavin 4 too cheaply.', { exact: true })).toBeInViewport({
    ratio: 1,
  });
  await expect(phone.getByLabel('What Luke gains')).toBeInViewport({ ratio: 1 });
  await expectThumbSized(phone);

  const counter = await open(button(phone, 'Counter'), 'Counter-offer');
  const price = Number(await counter.getByLabel('Cash from Luke').inputValue());
  await counter.getByLabel('Cash from Luke').fill(String(price - 10));
  await press(button(phone, 'Offer to Vader'));
  await press(button(phone, 'Accept the trade'));
  await expect(cash(phone)).toHaveText(`$${(2000 - price).toLocaleString('en')}`);
});
