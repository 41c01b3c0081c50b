import { seriousFaults } from './access';
import { expect, tap, test } from './guests';
import { sitDown } from './phone-trench';
import { button, log, prompt } from './table';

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
