import { checkScreen } from './access';
import { expect, test } from './app';
import { SMALL_MAT } from './positions';
import {
  asking,
  drawn,
  log,
  option,
  panel,
  pointAt,
  pressEnter,
  pressMain,
  prompt,
  setPace,
  wholeTable,
} from './table';
import { request } from './tampering';
import { dial, playOne, playUntil, setDial, tile } from './trench';

const squad = (name: string, side: string, pilot: string, upgrade: string) => [
  { name, side, ships: [{ pilot, upgrades: [upgrade] }] },
];
const SETUP = {
  squads: {
    rebels: squad('Lone wing', 'rebels', 'rookiepilot', 'protontorpedoes'),
    imperials: squad('Hunters', 'imperials', 'bountyhunter', 'seismiccharges'),
  },
  hardTurrets: false,
  map: SMALL_MAT,
};

test('on a small mat, a Firespray drops a charge and fires through its rear arc', async ({ launch }) => {
  const { page } = await launch();
  const table = { game: 'trench-run', setup: SETUP };
  const seats = await request(page, 'seats', table);
  const holders = Object.fromEntries(seats.map(({ id, side }) => [id, { type: 'person', name: side }]));
  await request(page, 'newGame', { ...table, holders, seed: 1 });
  await setPace(page, 'Instant');

  await playUntil(page, (kind) => kind === 'patrol');
  await pressEnter(page);
  await option(page, 'forward').click();
  // Twelve turns of 15 degrees put its back to the Rebel.
  for (let turn = 0; turn < 12; turn++) await page.keyboard.press('q');
  await pressMain(page);

  await playUntil(page, (kind) => kind === 'plan');
  await dial(page, 'straight-1').hover();
  await expect(panel(page)).toContainText('It ends in the blast if Hunter 2 drops a seismic charge');
  await setDial(page, 'straight-1');
  await pressMain(page);
  if ((await asking(page)) === 'curtain') await playOne(page);
  await setDial(page, 'straight-1');
  await pressMain(page);

  await playUntil(page, (kind) => kind === 'ability');
  await option(page, 'seismiccharges').click();
  await checkScreen(page);
  await wholeTable(page);
  const promised = (await drawn(page))['ghost-bomb:hunter-2'];
  await pressMain(page);
  expect(await pointAt(page, 'bomb:hunter-2')).toEqual(promised);
  await expect(page.getByRole('list', { name: 'Bombs on the table' })).toContainText('Now in reach: Rookie 1');
  await page.mouse.move(0, 0);

  await pressEnter(page);
  await expect(log(page)).toContainText('A seismic charge went off, catching Rookie 1.');
  await expect(tile(page, 'rookie-1')).toHaveAccessibleName(/ 1 of 2 shields/);
  expect(await drawn(page)).not.toHaveProperty(['bomb:hunter-2']);

  await expect(prompt(page)).toHaveText('Choose a target for Hunter 2');
  await expect(page.getByLabel('Measurement')).toContainText(/^Range \d · \d+ mm · rear arc$/);
  await expect(page.locator('.option.selected')).toContainText(/Rookie 1.*\d\.\d\d damage/);
  await pressMain(page);
  await expect(log(page)).toContainText('Hunter 2 attacked Rookie 1');
});
