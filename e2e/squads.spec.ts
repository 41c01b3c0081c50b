// Building, importing and exporting squads, and flying them.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './app';
import {
  addShip,
  buildSquad,
  candidate,
  openSlot,
  pasteSquad,
  points,
  ships,
  squadCard,
  squadNames,
  verdict,
} from './squads';
import { answerDialogs, drop, menuItem } from './system';
import { asking, button, dialog, ending, log, pressButton, setPace, settled, step } from './table';
import { playOne } from './trench';

const NAME = `Rogues <b>李</b>`;
const tie = (name: string, upgrades = {}) => ({ name, ship: 'tiefighter', upgrades });
const imperials = (name: string, ...pilots: object[]) => ({ name, faction: 'imperial', pilots });

const HUNTERS = imperials(
  'Hunters',
  { name: 'bobafett', ship: 'firespray31', upgrades: { title: ['slave1'], torpedo: ['protontorpedoes'] } },
  tie('howlrunner'),
  tie('academypilot'),
);
const SWARM = imperials('Swarm', ...Array(6).fill(tie('academypilot')));
const LATER = imperials('Later', tie('blacksquadronpilot', { ept: ['predator'], mod: ['shieldupgrade'] }));

function write(folder: string, name: string, content: object | string) {
  fs.writeFileSync(path.join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return path.join(folder, name);
}

test('a squad is built and another imported, and after a restart they fly a whole game', async ({ launch, folder }) => {
  const first = await launch();
  await button(first.page, /^Squads/).click();
  await buildSquad(first.page, 'Rebel', NAME, [
    ['X-wing', 'Luke Skywalker', { Astromech: 'R2-D2', Torpedo: 'Proton Torpedoes' }],
    ['Y-wing', 'Gold Squadron Pilot', { Torpedo: 'Proton Torpedoes' }],
    ['A-wing', 'Tycho Celchu', { Missile: 'Concussion Missiles' }],
  ]);
  await expect(points(first.page)).toHaveText('80 of 100 points');
  await expect(verdict(first.page)).toContainText('Ready to fly');
  await openSlot(first.page, 1, 'Astromech');
  await expect(candidate(first.page, 'R2-D2')).toBeDisabled();
  await expect(candidate(first.page, 'R2-D2')).toContainText('already in the squad');
  await candidate(first.page, 'R2 Astromech').dblclick();
  await expect(points(first.page)).toHaveText('81 of 100 points');
  await button(first.page, 'Remove R2 Astromech').click();
  await expect(ships(first.page).nth(1).getByRole('button', { name: 'Astromech: empty' })).toBeFocused();

  await answerDialogs(first.app, folder, write(folder, 'hunters.xws', HUNTERS));
  await menuItem(first.app, 'importSquads');
  await expect(points(first.page)).toHaveText('69 of 70 points');
  await first.app.close();

  const { page } = await launch();
  await button(page, /^New game/).click();
  await page.getByLabel('Dice seed').fill('3');
  await button(page, 'Own squads').click();
  await page.getByLabel('Squad for Rebel seat 1', { exact: true }).selectOption({ label: `${NAME} (80 points)` });
  await page.getByLabel('Squad for Imperial seat 1', { exact: true }).selectOption({ label: 'Hunters (69 points)' });

  // The builder opens over the set-up, which is still there afterwards.
  await drop(page, write(folder, 'swarm.xws', SWARM));
  await button(page, 'Open the builder').click();
  await expect(points(page)).toHaveText('72 of 70 points');
  await button(page, 'Done').click();
  await expect(page.getByLabel('Dice seed')).toHaveValue('3');
  await button(page, 'Start the game').click();
  await setPace(page, 'Instant');

  const asked = new Set<string>();
  while (!asked.has('action')) {
    asked.add(await asking(page));
    await playOne(page);
  }
  await expect(log(page)).toContainText('Luke');
  await expect(log(page)).toContainText('Boba');

  await settled(page);
  const before = await step(page);
  await drop(page, path.join(folder, 'swarm.xws'));
  await expect(page.locator('.notice')).toContainText(
    'Imported “Swarm”. It is ready for a dogfight of 100 points. For the Trench Run: The squad is 2 points over',
  );
  expect(await step(page)).toBe(before);
  await button(page, 'Dismiss').click();

  await pressButton(page, 'Let the computer fly');
  await expect(ending(page)).toContainText(/The (Rebels|Imperials) win/, { timeout: 120_000 });
});

test('squads come by paste and by drop, are trimmed or refused with the reason, and go out again', async ({
  launch,
  folder,
}) => {
  const { app, page } = await launch();

  await test.step('one over every limit opens to be trimmed, for a dogfight or the Trench Run', async () => {
    await drop(page, write(folder, 'SWARM.XWS', imperials('Swarm', ...Array(9).fill(tie('academypilot')))));
    await expect(verdict(page)).toContainText('38 points over the limit of 70');
    await button(page, 'Dogfight').click();
    await expect(points(page)).toHaveText('108 of 100 points');
    await button(page, 'Remove Academy Pilot').first().click();
    await expect(verdict(page)).toHaveText('✓ Ready to fly.');
    await button(page, 'Trench Run').click();
    await expect(verdict(page)).toContainText('It is ready for a dogfight of 100 points');
    for (const left of [84, 72]) {
      await button(page, 'Remove Academy Pilot').first().click();
      await expect(points(page)).toHaveText(`${left} of 70 points`);
    }
    await button(page, 'Remove Academy Pilot').first().click();
    await expect(verdict(page)).toContainText('Ready to fly');
    await button(page, 'All squads').click();
  });

  await test.step('later upgrades can be left out', async () => {
    await pasteSquad(page, LATER);
    await expect(dialog(page, /^Import without/)).toContainText(/later cards.*Predator/);
    await button(page, 'Import without them').click();
    await expect(points(page)).toHaveText('18 of 70 points');
    await addShip(page, 'TIE Advanced', 'Darth Vader');
    await button(page, 'All squads').click();
  });

  await test.step('bad files add nothing', async () => {
    const refused = {
      'line 2': '{\n oops',
      'second edition': { faction: 'galacticempire', pilots: [{ id: 'howlrunner' }] },
      'This is a link': 'https://builder.example/xwing/?d=v4',
      'larger than 1 MB': ' '.repeat(1024 * 1024 + 1),
    };
    for (const [cause, content] of Object.entries(refused)) {
      await drop(page, write(folder, 'bad.json', content));
      await expect(page.getByRole('alert')).toContainText(cause);
    }
    await expect(squadNames(page)).toHaveText(['Later', 'Swarm']);
  });

  await test.step('a container is shown first', async () => {
    await drop(page, write(folder, 'all.xwc', { container: [HUNTERS, LATER, { ...SWARM, faction: 'scum' }] }));
    await expect(dialog(page, /^Choose the squads/).getByRole('listitem')).toHaveText([/Boba/, /Predator/, /Scum/]);
    await button(page, 'Import 1 squad').click();
    await expect(page.getByLabel('Squad name')).toHaveValue('Hunters');
    await button(page, 'All squads').click();
    await expect(squadNames(page)).toHaveText(['Hunters', 'Later', 'Swarm']);
  });

  await test.step('what is exported comes back the same', async () => {
    await answerDialogs(app, folder, path.join(folder, 'Hunters.xws'));
    await squadCard(page, 'Hunters').getByRole('button', { name: 'Export' }).click();
    await button(page, 'Save as a file').click();
    await expect(dialog(page, 'Export the squad')).toContainText('Saved as');
    await button(page, 'Copy').click();
    await expect(dialog(page, 'Export the squad')).toContainText('Copied');
    const saved = fs.readFileSync(path.join(folder, 'Hunters.xws'), 'utf8');
    expect(await app.evaluate(({ clipboard }) => clipboard.readText())).toBe(saved);
    await button(page, 'Close').click();

    await squadCard(page, 'Hunters').getByRole('button', { name: 'Delete' }).click();
    await button(page, 'Delete for good').click();
    await expect(squadNames(page)).toHaveText(['Later', 'Swarm']);
    await button(page, 'Import a file').click();
    await expect(ships(page)).toHaveCount(3);
    await button(page, 'Export').click();
    await expect(page.getByLabel('XWS text')).toHaveValue(saved);
    await button(page, 'Close').click();
  });

  await test.step('a torpedo that loses its slot stays in sight', async () => {
    await button(page, 'Remove Slave I').click();
    await expect(ships(page).first()).toContainText('Boba Fett has no Torpedo slot.');
    await button(page, 'Remove Proton Torpedoes').click();
    await expect(verdict(page)).toContainText('Ready to fly');
    await button(page, 'Undo').click();
    await expect(verdict(page)).toContainText('no Torpedo slot');
  });

  await test.step('a text list comes by drop, by the file dialog and by paste', async () => {
    await drop(page, write(folder, 'dropped.txt', 'Soontir Fel + Push the Limit (30)\nAcademy Pilot (12)'));
    await expect(points(page)).toHaveText('42 of 70 points');
    await answerDialogs(app, folder, write(folder, 'picked.txt', 'Wedge Antilles (29)\nR2-D2 (4)\n\nTotal: 33'));
    await menuItem(app, 'importSquads');
    await expect(points(page)).toHaveText('33 of 100 points');
    await button(page, 'All squads').click();
    await pasteSquad(page, 'Han Solo + Chewbacca (50)');
    await expect(points(page)).toHaveText('50 of 100 points');
  });
});
