// The built app, and saved games for it to continue.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { choiceFor } from '@engine/bot-seats';
import type { Game } from '@engine/game';
import type { Match } from '@engine/match';
import type { View as Board } from '@shared/battle-monopoly/view';
import type { GameTypes } from '@shared/play';
import { DEFAULT_SETTINGS, type Pace } from '@shared/settings';
import type { View as Surface } from '@shared/x-wing/view';
import { battleMonopoly } from '../../src/main/games/battle-monopoly';
import { trenchRun } from '../../src/main/games/x-wing';
import { SavesFolder } from '../../src/main/storage/saves-folder';
import { FIRST_SEED } from '../games';
import type { BenchFlags } from '../measure';
import { cadet, holdersFor, playSaved, type Policy, type Seating } from '../saves';
import type { Launch, Running } from './running';

let isBuilt = false;

export function builtApp(profile: string): Launch {
  if (!isBuilt) execFileSync(process.env.npm_node_execpath ?? 'node', ['scripts/tasks.mjs', 'build']);
  isBuilt = true;
  return { entry: process.cwd(), profile };
}

export interface Table {
  game: Game;
  usualSeats: number;
  /** The round at which a game of eight seats is at its fullest, and at which a usual one is half played. */
  rounds: { fullest: number; middle: number };
  /** Nobody is out, or has yet to arrive. */
  isFull(view: GameTypes['view']): boolean;
  describe(view: GameTypes['view']): string;
}

const TABLES: Table[] = [
  {
    game: trenchRun,
    usualSeats: 6,
    rounds: { fullest: 5, middle: 5 },
    isFull: ({ ships }: Surface) => ships.every(({ pose, slot }) => pose ?? slot),
    describe: ({ ships, turrets }: Surface) =>
      `${ships.filter(({ pose, slot }) => pose ?? slot).length} of ${ships.length} ships in play, ${turrets.length} turrets`,
  },
  {
    game: battleMonopoly,
    usualSeats: 4,
    rounds: { fullest: 20, middle: 20 },
    isFull: ({ players }: Board) => players.every(({ isBankrupt }) => !isBankrupt),
    describe({ players, deeds }: Board) {
      const owned = Object.values(deeds).filter(({ owner }) => owner);
      const units = owned.reduce((sum, { fighters, capitals }) => sum + fighters + capitals, 0);
      return `${players.filter(({ isBankrupt }) => !isBankrupt).length} players, ${owned.length} properties owned, ${units} units`;
    },
  },
];

export const tablesFor = ({ only }: BenchFlags) => TABLES.filter(({ game }) => !only || game.id === only);

interface Position {
  seats: number;
  round: number;
  seating: Seating;
  pace: Pace;
  seed?: number;
  policy?: Policy;
  settings?: Record<string, unknown>;
  /** Phases at the start of that round to play through too. */
  past?: string[];
}

/** Cadets play to the start of a round, and then the seats change hands. Gives the view. */
export function saveGame(profile: string, { game }: Table, position: Position) {
  const { seats, round, seating, pace, seed = FIRST_SEED, policy, settings, past = [] } = position;
  const saves = new SavesFolder(profile);
  saves.store.settings = { ...DEFAULT_SETTINGS, pace, motion: 'full' };
  const origin = { game, setup: game.defaultSetup(seats, settings), seed };
  const isThere = (match: Match) => {
    const view = match.viewFor(null);
    return view.round >= round && !past.includes(view.phase);
  };
  const saved = playSaved(saves.store, origin, isThere, policy);
  saved.reseat(holdersFor(origin, seating));
  saves.close();
  return saved.match.viewFor(null);
}

/** A Cadet that never shoots, so that every ship lives to see the last one arrive. */
const holdsFire: Policy = (match, decision) =>
  match.game.id === trenchRun.id && decision.kind === 'attack'
    ? choiceFor(decision, { option: 'decline' })
    : cadet(match, decision);

/** Eight computers, from the first seed that leaves the table full. Gives its profile, and says what is on it. */
export function saveFullest(folder: string, table: Table, seating: 'computers' | 'aces' = 'computers') {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + 50; seed++) {
    const profile = `${profileIn(folder, table)}-${seating}-${seed}`;
    const round = table.rounds.fullest;
    const position = { seats: 8, round, seating, pace: 'normal', seed, policy: holdsFire } as const;
    // Nothing moves while dials are set, but that is when an ace thinks hardest.
    const past = seating === 'aces' ? ['deployment'] : ['deployment', 'planning'];
    const view = saveGame(profile, table, { ...position, past });
    if (table.isFull(view)) return { profile, contents: table.describe(view) };
  }
  throw new Error(`No game of ${table.game.shortTitle} filled its table.`);
}

/** Gives the app with a copy of that profile, so that each trial starts from the same position. */
export function appWithCopy(profile: string): Launch {
  const copy = fs.mkdtempSync(`${profile}-`);
  fs.cpSync(profile, copy, { recursive: true });
  return builtApp(copy);
}

export const profileIn = (folder: string, { game }: Table) => path.join(folder, game.id);

/** From Home, through the recap, to the table. */
export async function continueGame(app: Running): Promise<void> {
  // Chromium drops input that comes before a page's first frame.
  await app.until('the first paint', () => performance.getEntriesByName('first-contentful-paint').length > 0);
  await app.click('#root .home button:enabled', 'Continue');
  await app.find('.canvas-host canvas');
  // The recap grows as its text arrives, which can move the button from under the pointer.
  do await app.click('dialog button', 'Play on');
  while (await app.run(() => Boolean(document.querySelector('dialog[open]'))));
}

export const settled = (app: Running) => app.find('.game[aria-busy=false]');

/** Waits for the next thing that a person must do, and gives the selector of a plain answer. Null if the game is over. */
export async function nextControl(app: Running): Promise<string | null> {
  await settled(app);
  return app.run(() => {
    if (document.querySelector('.victory')) return null;
    const choices = [
      '.curtain button.primary',
      'dialog[open] .primary:enabled',
      // A debt that cannot be raised ends in bankruptcy, which has to be ticked first.
      'dialog[open] [type=checkbox]:not(:checked)',
      'dialog[open] label:has(:checked) + button',
      'dialog[open] .row button:enabled',
      '[data-kind=debt] .primary',
      ...['enter', 'straight', 'straight-2'].map((dial) => `[data-dial="${dial}"][aria-disabled=false]:not(.warned)`),
      '[data-dial][aria-disabled=false]:not(.warned)',
      '[data-dial][aria-disabled=false]',
      '.decision .primary:enabled',
    ];
    const found = choices.find((selector) => document.querySelector(selector));
    if (!found) throw new Error(`Nothing to click at: ${document.querySelector('.decision')?.textContent}`);
    return found;
  });
}
