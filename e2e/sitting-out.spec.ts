import { seriousFaults } from './access';
import { expect, tap, test } from './guests';
import { sitDown } from './phone-trench';
import { button, log, prompt } from './table';

test('a person whose squad is lost borrows a ship by phone, and its owner takes it back', async ({ resume, visit }) => {
  const lost = { at: [0, 0, 0], area: 'destroyed', pose: null };
  const { page: host } = await resume(
    ({ trench }) =>
      trench({
        luke: { at: [300, 300, 0] },
        'red-2': { at: [300, 200, 0] },
        wedge: lost,
        'academy-9': { at: [1200, 700, 180] },
      }).begin('planning'),
    { holders: { imperials: null } },
  );
  const phone = await sitDown(host, visit, 'smallPhone', ['wedge']);
  await expect(phone.getByText('You have nothing to fly for now.')).toBeVisible();
  await phone.screenshot({ path: '/tmp/wt/shots/lead/a.png' }); // SHOT
  await tap(button(phone, 'Join the fight'));
  await expect(button(phone, /Fly Red 2/)).toBeVisible();
  expect(await seriousFaults(phone)).toEqual([]);
  await phone.screenshot({ path: '/tmp/wt/shots/lead/b.png' }); // SHOT
  await tap(button(phone, /Fly Red 2/));
  await expect(prompt(phone)).toContainText('Red 2');
  await expect(log(host)).toContainText("Wedge's squad took over Red 2.");
  await phone.screenshot({ path: '/tmp/wt/shots/lead/c.png' }); // SHOT
  await host.screenshot({ path: '/tmp/wt/shots/lead/d.png' }); // SHOT

  await button(host, 'Ships on loan').click();
  await button(host, /Return Red 2/).click();
  await expect(phone.getByText('You have nothing to fly for now.')).toBeVisible();
});
