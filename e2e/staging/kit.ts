// Writes a position into a saves file. It is built and run apart from the tests, since the games need Vite and
// SQLite needs Electron's Node.
import { DEFAULT_SETTINGS } from '@shared/settings';
import type { Scenario } from '@shared/x-wing/scenario';
import { defaultSetup } from '@shared/x-wing/setup';
import { text } from 'node:stream/consumers';
import { battleMonopoly } from '../../src/main/games/battle-monopoly';
import { scenarioGame, trenchRun } from '../../src/main/games/x-wing';
import { challengeSetup } from '../../src/main/games/x-wing/scenarios/challenges';
import { openingOf } from '../../src/main/games/x-wing/scenarios/opening';
import { openingPlay } from '../../src/main/games/x-wing/scenarios/trench-run/setup/opening';
import { SavedGames } from '../../src/main/storage/saved-games';
import * as monopoly from '../../src/main/games/battle-monopoly/testing/scenario';
import * as trench from '../../src/main/games/x-wing/testing/scenario';

const TRENCH_SETUP = defaultSetup(2, 2);
const SPARE_BLANKS = Array(100).fill('blank');

const OPEN_SPACE = {
  title: 'Open space',
  map: { name: 'Open space', width: 900, height: 900, rebelLine: 100, imperialLine: 800, turrets: [] },
  asteroids: [],
  rounds: 6,
  initiative: 'rebels',
  objectives: [{ type: 'destroy', side: 'rebels' }],
  trenchTurrets: false,
  hardTurrets: false,
  tiesReturn: false,
};
/** The scenario of each table that was staged from one. */
const scenarios = new Map<trench.Scenario, Scenario>();

const kit = {
  /** A built-in challenge, as it opens. */
  challenge: (id: string): trench.Scenario => kit.space(challengeSetup(id).scenario),
  /** A scenario in its first round. What it leaves out is that of a square of open space. */
  space(parts: Partial<Scenario>) {
    const [game, scenario] = [trench.scenario(), { ...OPEN_SPACE, ...parts } as Scenario];
    Object.assign(game.play, openingOf(scenario, 1, { game: 'scenario' }));
    game.play.secrets.chance.script = { red: [], green: [] };
    game.play.table.round = 1;
    scenarios.set(game, scenario);
    return game;
  },
  /** A table of only these ships, out of the presets for two seats a side. Dice beyond the scripted ones show blanks. */
  trench(ships: Record<string, trench.ShipSpec>, { turrets = false, round = 1 } = {}) {
    const game = trench.scenario({ turrets, round, keepAlive: false, setup: TRENCH_SETUP });
    const presets = openingPlay(TRENCH_SETUP, 1).table.ships;
    for (const [id, spec] of Object.entries(ships)) {
      const { pilot, name, number, seat, upgrades } = presets.find((ship) => ship.id === id);
      game.add(id, pilot, { name, number, seat, upgrades, ...spec });
    }
    return game;
  },
  /** A roll beyond the scripted ones is a fault, which fails the test. */
  monopoly: monopoly.scenario,
  /** For a test that holds whatever is rolled. */
  withAnyDice: (game: monopoly.Scenario) => game.edit(({ secrets }) => (secrets.chance.script = null)),
};

/** It is sent here as text, so like a function given to `page.evaluate` it can use nothing from outside itself. */
export type Position = (tools: typeof kit) => trench.Scenario | monopoly.Scenario;

function gameOf(staged: ReturnType<Position>) {
  if (staged instanceof trench.Scenario) {
    const { state } = staged.dice({ red: SPARE_BLANKS, green: SPARE_BLANKS });
    const scenario = scenarios.get(staged);
    return scenario
      ? { game: scenarioGame, setup: { scenario }, state }
      : { game: trenchRun, setup: TRENCH_SETUP, state };
  }
  const { players, settings } = staged.table;
  const setup = { characters: players.map(({ id }) => id), settings };
  return { game: battleMonopoly, setup, state: staged.match.position.state };
}

const { file, position, holders, settings } = JSON.parse(await text(process.stdin));
const staged = new Function(`return ${position}`)()(kit);
const { game, setup, state } = gameOf(staged);
const seated = game.seatsFor(setup).map(({ id, side }) => {
  const name = holders[id in holders ? id : side];
  return [id, name === null ? { type: 'computer', level: 'cadet' } : { type: 'person', name }];
});
const saves = new SavedGames(file);
saves.settings = { ...DEFAULT_SETTINGS, ...settings };
const opening = { step: 0, choice: null, state, events: staged.events };
process.stdout.write(String(saves.create({ game, setup, seed: 1 }, Object.fromEntries(seated), { opening }).id));
saves.close();
