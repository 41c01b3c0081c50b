import { seriousFaults } from './access';
import { expect, tap, test } from './guests';
import { sitDown } from './phone-trench';
import { button, dialog, log, prompt, round, settled } from './table';

test('a person whose squad is lost borrows a ship by phone, and its owner takes it back', async ({ resume, visit }) => {
  const { page: host } = await resume(
    ({ trench }) =>
      trench({
        luke: { at: [300, 300, 0] },
        'red-2': { at: [300, 200, 0] },
        wedge: { at: [0, 0, 0], area: 'destroyed', pose: null },
        'academy-9': { at: [1200, 700, 180] },
      }).begin('planning'),
    { holders: { imperials: null } },
  );
  const phone = await sitDown(host, visit, 'smallPhone', ['wedge']);
  await expect(phone.getByText('You have nothing to fly for now.')).toBeVisible();
  await tap(button(phone, 'Join the fight'));
  await expect(button(phone, /Fly Red 2/)).toBeVisible();
  expect(await seriousFaults(phone)).toEqual([]);
  await tap(button(phone, /Fly Red 2/));
  await expect(prompt(phone)).toContainText('Red 2');
  await expect(log(host)).toContainText("Wedge's squad took over Red 2.");

  await button(host, 'Menu').click();
  await button(host, 'Borrow or return ships').click();
  await button(host, /Return Red 2/).click();
  await expect(phone.getByText('You have nothing to fly for now.')).toBeVisible();
});

test('the computer waits while the only person, whose squad comes late, is offered its ships', async ({ launch }) => {
  const { page } = await launch();
  await button(page, /^New game/).click();
  await expect(page.getByLabel(/^Who holds/)).toHaveCount(6);
  for (const seat of await page.getByLabel(/^Who holds/).all()) await seat.selectOption('cadet');
  await page.getByLabel(/^Who holds Han/).selectOption('person');
  await button(page, 'Start the game').click();
  await expect(dialog(page, 'Nobody sits out').getByRole('button', { name: /^Fly/ })).toHaveCount(8);
  await settled(page);
  await button(page, /^Fly Wedge/).click();
  await expect(prompt(page)).toHaveText('Set a dial for Wedge');
  expect(await round(page)).toBe(1);
});
