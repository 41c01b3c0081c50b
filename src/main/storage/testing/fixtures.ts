// The committed saves files, one for each format. They are only ever opened as copies.
import fs from 'node:fs';
import path from 'node:path';
import { botChoice } from '@engine/bot-seats';
import type { GameState } from '@engine/game';
import { Match } from '@engine/match';
import { DEFAULT_SETTINGS } from '@shared/settings';
import { gameById } from '../../games/registry';
import { readScenarioFile } from '../../games/x-wing/scenarios/file/read';
import { randomMap } from '../../games/x-wing/scenarios/trench-run/map-file/testing/random-map';
import type { Play } from '../../games/x-wing/rules/state';
import type { SavedGames } from '../saved-games';
import { SavesFolder } from '../saves-folder';
import { GAMES, TRENCH, playOne, seated, startGame } from './games';
import { ROGUES, SWARM } from './squads';

export const FIXTURES = path.join(import.meta.dirname, '../fixtures');

export const copyFixture = (name: string, file: string): void => fs.copyFileSync(path.join(FIXTURES, name), file);

export function isMidAttack({ context }: GameState): boolean {
  const { table } = context as { table: { attack?: unknown; battle?: unknown } };
  return Boolean(table.attack ?? table.battle);
}

/** Says whether it got, within 150 choices, to an attack with a mine on the table and a ship replaced. */
function playToMinefield(match: Match): boolean {
  while (!match.result && match.position.step < 150) {
    const { state } = match.choose(botChoice(match, match.waiting[0]!, 'cadet'));
    const { bombs, ships, attack } = (state.context as Play).table;
    if (attack && bombs?.length && ships.some(({ pilot }) => pilot === 'obsidiansquadronpilot')) return true;
  }
  return false;
}

/** Own squads on an own map. Such a game is rare, so the search starts at a seed that has given one. */
function playCustomGame(store: SavedGames, campaign: number): void {
  const game = gameById(TRENCH);
  const origin = { game, setup: game.defaultSetup(4, { squads: 'random', map: randomMap(1) }), seed: 996 };
  while (!playToMinefield(new Match(origin))) origin.seed++;
  playToMinefield(store.create(origin, seated(TRENCH, 'Ann', 'Bo', origin.setup), { campaign }).match);
}

/** Among asteroids, stopped in its first attack. */
function playInSpace(store: SavedGames, campaign: number, id: string, setup: unknown): void {
  const { match } = store.create({ game: gameById(id), setup, seed: 1 }, seated(id, 'Ann', 'Bo', setup), { campaign });
  while (!isMidAttack(match.position.state)) match.choose(botChoice(match, match.waiting[0]!, 'cadet'));
}

/**
 * A game of each kind in one campaign, stopped in mid-attack, each with a save point and a branch from it. A custom
 * game, a dogfight, a scenario and its game, and two squads.
 */
export function writeFixture(name: string, scratch: string): void {
  const saves = new SavesFolder(scratch);
  const { store } = saves;
  store.settings = { ...DEFAULT_SETTINGS, pace: 'fast' };
  store.squads.add([ROGUES, SWARM]);
  const campaign = store.campaigns.create('Thursdays 天行者', ['Ann', 'Bo']);
  for (const [place, game] of GAMES.entries()) {
    const saved = startGame(store, game, null, null, { campaign });
    const { match } = saved;
    while (match.position.step <= 110 || !isMidAttack(match.position.state)) {
      if (match.position.step === 60) saved.addSavePoint('Before the storm');
      match.choose(botChoice(match, match.waiting[0]!, 'cadet'));
    }
    saved.reseat(seated(game, 'Ann', 'Bo'));
    playOne(store.loadSavePoint(place + 1).match);
  }
  playCustomGame(store, campaign);
  const scenario = readScenarioFile(fs.readFileSync('docs/example.scenario'));
  store.scenarios.keep(scenario);
  playInSpace(store, campaign, 'dogfight', gameById('dogfight').defaultSetup());
  playInSpace(store, campaign, 'scenario', { scenario });
  saves.close();
  fs.copyFileSync(saves.file, path.join(FIXTURES, name), fs.constants.COPYFILE_EXCL);
}
