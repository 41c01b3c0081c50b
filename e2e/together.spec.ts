// People who play at the same time, each on a screen of their own.
import type { Page } from '@playwright/test';
import { ask, expect, invite, takeSeats, tap, test } from './guests';
import { FOR_SALE } from './positions';
import type { Position } from './staging';
import { button, drawn, keysOf, log, panel, pointAt, prompt } from './table';
import { dial, tile } from './trench';

const PLANNING: Position = ({ trench }) =>
  trench({
    luke: { at: [500, 250, 0] },
    wedge: { at: [500, 400, 0] },
    biggs: { at: [420, 330, 0] },
    'academy-9': { at: [900, 300, 180] },
  }).begin('deployment');

const deciding = (page: Page) => page.getByRole('list', { name: 'Who is still planning' }).getByRole('listitem');
const pointed = (page: Page) => page.locator('.pointed');

test('teammates plan at once, see each other’s ghosts and point, and the other side sees none of it', async ({
  resume,
  visit,
}) => {
  const { page: bo } = await resume(PLANNING, { holders: { wedge: 'Cy' } });
  const link = await invite(bo, ['luke', 'wedge']);
  const [ada, cy] = [await visit(link, { device: 'laptop' }), await visit(link, { device: 'laptop' })];
  await takeSeats(ada, 'Ada', ['luke']);
  await takeSeats(cy, 'Cy', ['wedge']);
  for (const page of [ada, cy, bo]) await expect(prompt(page)).toContainText('Set a dial');
  await expect(deciding(bo)).toHaveText(['Ada planning', 'Cy planning', 'Bo planning']);
  await expect(cy.locator('.whose-go, .curtain')).toHaveCount(0);

  // Cy has picked a ship, and keeps it through all that Ada does.
  await tile(cy, 'wedge').click();
  await dial(ada, 'bank-left-2').click();
  await expect.poll(() => keysOf(cy, 'planner')).toEqual(['planner:luke']);
  await expect(tile(cy, 'luke')).toHaveAccessibleName(/Dial: Left bank 2. Planned by Ada/);
  await button(ada, 'Commit the dials').click();
  await expect(deciding(cy)).toHaveText(['Ada ready', 'Cy planning', 'Bo planning']);
  await button(ada, 'Change my dials').click();
  await expect(deciding(cy).first()).toHaveText('Ada planning');
  await ask(bo, 'setPlayback', { isPaused: true, isSkipping: false });
  await tile(ada, 'luke').click();
  await button(ada, 'Let the computer fly').click();
  await expect(panel(ada)).toBeHidden();
  await expect(prompt(cy)).toHaveText('Set a dial for Wedge');
  await dial(cy, 'straight-3').click();
  await expect.poll(() => keysOf(ada, 'planner')).toEqual(['planner:wedge']);

  await tile(cy, 'academy-9').focus();
  await cy.keyboard.press('p');
  await expect(pointed(ada)).toContainText('Cy points at Academy 9.');
  const { x, y } = await pointAt(ada, 'ship:biggs');
  await ada.mouse.move(x, y);
  await ada.mouse.down();
  await expect(pointed(cy)).toContainText('Ada points at Biggs.');
  await ada.mouse.up();
  await expect(pointed(bo)).toBeEmpty();
  expect(Object.keys(await drawn(bo)).filter((key) => /^(planner|pulse|ghost:(luke|wedge))/.test(key))).toEqual([]);
  await expect(pointed(ada)).toBeEmpty();
  await expect(ada.locator('canvas')).toHaveAttribute('data-still');
  expect(Object.keys(await drawn(ada)).filter((key) => key.startsWith('pulse'))).toEqual([]);
});

test('an undo of a guest’s choice waits for their consent', async ({ resume, visit }) => {
  const { page: host } = await resume(FOR_SALE);
  await ask(host, 'setFriendly', { on: true });
  const phone = await visit(await invite(host, ['vader']), { device: 'smallPhone' });
  await takeSeats(phone, 'Bo', ['vader']);
  const request = (page: Page) => page.getByRole('region', { name: 'Request to undo' });
  for (const name of [/^Roll/, /^Buy/, /^End/]) await panel(host).getByRole('button', { name }).last().click();
  await tap(phone.getByRole('button', { name: /^Roll/ }).last());
  await expect(log(host)).toContainText('TIE Fighter');

  await button(host, 'Undo').click();
  await expect(request(host)).toContainText('Waiting for Bo to agree.');
  await expect(request(phone)).toContainText('Ada asks to undo');
  await expect(request(phone).locator('q')).toContainText('End');
  await button(phone, 'Refuse').click();
  await expect(host.locator('.consent')).toHaveText('Nothing was undone. Bo said no.');

  await button(host, 'Undo').click();
  await button(phone, 'Agree').click();
  await expect(panel(host).getByRole('button', { name: /^End/ }).last()).toBeVisible();
  await expect(log(host)).not.toContainText('TIE Fighter');
});
