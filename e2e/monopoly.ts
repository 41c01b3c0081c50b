// What a person does at Battle Monopoly's table.
import { expect, type Page } from '@playwright/test';
import {
  answerUntil,
  asking,
  button,
  dialog,
  drawn,
  option,
  pressButton,
  pressEnter,
  round,
  startGame,
  type Goal,
} from './table';

const NAMES = {
  luke: 'Luke Skywalker',
  leia: 'Princess Leia',
  han: 'Han Solo',
  chewie: 'Chewbacca',
  artoo: 'Artoo',
  vader: 'Darth Vader',
  boba: 'Boba Fett',
  stormtrooper: 'Stormtrooper',
};

export interface NewGame {
  /** Everyone who plays: a person's name, or null for the computer. */
  players: Partial<Record<keyof typeof NAMES, string | null>>;
  rounds?: number;
  level?: 'cadet' | 'veteran' | 'ace';
}

export async function openSetup(page: Page) {
  await button(page, /^New game/).click();
  await page.getByRole('button', { name: 'Battle Monopoly', exact: true }).click();
}

export async function newGame(page: Page, { players, rounds, level = 'cadet' }: NewGame) {
  await openSetup(page);
  for (const [id, name] of Object.entries(NAMES)) {
    await page.getByLabel(`${name} plays`).setChecked(id in players);
    if (!(id in players)) continue;
    await page.getByLabel(`Who holds ${name}`).selectOption(players[id] === null ? level : 'person');
    if (players[id] !== null) await page.getByLabel(`Name for ${name}`).fill(players[id]);
  }
  if (rounds) {
    await page.getByLabel(/^Round limit/).check();
    await page.getByLabel('Rounds', { exact: true }).fill(String(rounds));
  }
  await startGame(page);
}

export const sideButton = (page: Page, name: string) => page.locator('.side-buttons').getByRole('button', { name });
export const oddsTag = (page: Page, id: string) => option(page, id).locator('.figure');
export const cashOf = (page: Page, id: string) => page.locator(`[data-player="${id}"] .money`);

/** Worked out from the open middle of the board, which is nine spaces wide. The board must not be zoomed. */
export async function centreOfSpace(page: Page, space: number) {
  await drawn(page);
  const { x, y, width, height } = await page.locator('.middle').boundingBox();
  const along = space % 10;
  const [columns, rows] = [
    [10 - along, 0, along, 10],
    [10, 10 - along, 0, along],
  ];
  const share = (place: number) => (place === 0 ? -0.85 : place === 10 ? 9.85 : place - 0.5) / 9;
  const edge = Math.floor(space / 10);
  return { x: x + width * share(columns[edge]), y: y + height * share(rows[edge]) };
}

export async function clickSpace(page: Page, space: number) {
  const { x, y } = await centreOfSpace(page, space);
  // Above the middle, clear of any token.
  await page.mouse.click(x - 12, y - 12);
}

/** Takes the first option, whatever is preselected. A debt is raised the gentle way, or given up on. */
async function playOne(page: Page) {
  if ((await asking(page)) !== 'debt') return page.keyboard.press('1').then(() => pressEnter(page));
  await expect(dialog(page, /^You owe/)).toBeVisible();
  if (await button(page, 'Raise it for me').isVisible()) return pressButton(page, 'Raise it for me');
  await page.getByLabel('I am giving up').check();
  await pressButton(page, 'Go bankrupt');
}

export async function playSome(page: Page, choices: number) {
  for (let made = 0; made < choices; made++) await playOne(page);
}

export const playUntil = (page: Page, isThere: Goal) => answerUntil(page, isThere, playOne);

/** A player may miss a turn, so the round that is reached may be a later one. */
export const playUntilRound = (page: Page, wanted: number) =>
  playUntil(page, async (kind) => kind === 'turn' && (await round(page)) >= wanted);

const isDeciding = async (page: Page, name: string) =>
  (await page.locator('.decision .eyebrow').textContent())!.includes(name);

/** Plays until this player or character is offered that option. */
export const playUntilAsked = (page: Page, name: string, offered: string) =>
  playUntil(page, async () => (await isDeciding(page, name)) && option(page, offered).isVisible());
