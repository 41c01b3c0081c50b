import { expect, invite, takeSeats, tap, test } from './guests';
import { FOR_SALE } from './positions';

test('a guest takes a seat from a phone, plays it, and is back in it after a reload', async ({ resume, visit }) => {
  const { page: host } = await resume(FOR_SALE);
  const phone = await visit(await invite(host, ['luke', 'vader']));
  await takeSeats(phone, 'Cy', ['luke', 'vader']);
  await tap(phone.getByRole('button', { name: /^Roll/ }).last());
  await expect(host.locator('.game')).not.toHaveAttribute('data-step', '0');
  await phone.reload();
  await expect(phone.getByRole('region', { name: 'Decision' })).toBeVisible();
  await expect(host.getByRole('region', { name: 'Decision' })).toBeHidden();
});
