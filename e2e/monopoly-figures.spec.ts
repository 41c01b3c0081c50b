import fs from 'node:fs';
import path from 'node:path';
import { PROPERTIES, groupOf } from '../src/shared/battle-monopoly/board';
import { seriousFaults } from './access';
import { expect, test } from './app';
import { clickSpace, newGame, openSetup, playUntil } from './monopoly';
import { answerDialogs, drop } from './system';
import { button, closeRecap, dialog, fromMenu, log } from './table';

async function openEditor(page) {
  await openSetup(page);
  await button(page, 'Correct the figures').click();
}

async function leaveEditor(page) {
  await button(page, 'Done').click();
  await button(page, 'Back').click();
}

test('corrected figures are kept, shared and charged, and a saved game keeps its own', async ({ launch, folder }) => {
  const { app, page } = await launch();
  const [name, rent, price] = ['Name', 'Bare rent', 'Price'].map((label) => page.getByLabel(`Echo Base: ${label}`));
  const written = (file: string, content: object) => {
    fs.writeFileSync(path.join(folder, file), JSON.stringify(content));
    return path.join(folder, file);
  };

  // Every other lot asks the same rent, so that it is soon charged whatever the dice.
  const lots = PROPERTIES.filter((space) => groupOf(space) && space !== 6);
  await drop(page, written('club.figures', { spaces: Object.fromEntries(lots.map((lot) => [lot, { rent: '$333' }])) }));
  await expect(page.getByText('Imported 21 corrections from club.figures')).toBeVisible();

  await openEditor(page);
  await name.fill('<i>Ice Fort</i>');
  await name.press('Enter');
  await page.keyboard.type('lots');
  await page.keyboard.press('Tab');
  await page.keyboard.type('333');
  await expect(price).toHaveAccessibleDescription(/^A whole number from 0 to 10,000/);
  await drop(page, written('bad.figures', { spaces: { Swamp: { rent: 1 }, 'Eco Base': { rent: 1 } } }));
  await expect(dialog(page, 'Correct the figures')).toContainText('Did you mean "Echo Base"?');
  await page.getByLabel('Find a space or a card').fill('ice fort');
  await expect(page.getByLabel('Swamp: Name')).toBeHidden();
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'Reset all').click();
  await button(page, 'Undo the reset').click();
  await expect(price).toHaveValue('lots');
  await answerDialogs(app, folder);
  await button(page, 'Export…').click();
  await expect(dialog(page, 'Correct the figures')).toContainText('Exported to');
  const { spaces } = JSON.parse(fs.readFileSync(path.join(folder, 'Battle Monopoly.figures'), 'utf8'));
  expect(spaces['Echo Base']).toEqual({ name: '<i>Ice Fort</i>', rents: [333, 30, 90, 270, 400, 550] });
  expect(spaces.Swamp.rents[0]).toBe(333);
  await leaveEditor(page);

  const computers = { luke: null, han: null, chewie: null, vader: null, boba: null, stormtrooper: null };
  await newGame(page, { players: { leia: 'Ada', ...computers } });
  const rentPaid = log(page).getByText(/(paid \w+|got) \$333/);
  await playUntil(page, async (kind) => kind === 'turn' && (await rentPaid.count()) > 0);

  await fromMenu(page, 'Leave to the home screen');
  await openEditor(page);
  await expect(price).toHaveValue('lots');
  await name.fill('Snow Fort');
  await button(page, 'Put back the usual $6').first().click();
  await expect(rent).toHaveValue('6');
  await leaveEditor(page);

  await button(page, /^Continue/).click();
  await expect(page.getByRole('dialog')).toContainText('23 corrected figures');
  await closeRecap(page);
  await clickSpace(page, 6);
  await expect(page.getByRole('article', { name: 'Deed of <i>Ice Fort</i>' })).toContainText('Bare$333');
  await button(page, 'Rules').click();
  await page.getByRole('searchbox').fill('Board');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: '<i>Ice Fort</i> (usually Echo Base)' })).toContainText('333 / 30 / 90');
});
