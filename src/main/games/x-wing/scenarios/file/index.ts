// The game whose set-up is a whole scenario: a challenge, or a person's own.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import type { ScenarioSetup } from '@shared/x-wing/scenario';
import { z } from 'zod';
import { xWingGame } from '../../game';
import { termsOf, winIn } from '../challenges/terms';
import { openingOf } from '../opening';
import { seatSummariesOf } from '../seat-summary';
import { playableScenario, readScenario, readScenarioFile } from './read';

const setupSchema = z.strictObject({ id: z.string().max(80).optional(), scenario: z.unknown() });
const scenarioIn = (setup: unknown) => parseOrRefuse(setupSchema, setup, 'That set-up').scenario;

/** A scenario says all that there is to say, so the command line can change nothing in it. */
export function fixedSetup(
  setup: ScenarioSetup,
  players?: number,
  settings: Record<string, unknown> = {},
): ScenarioSetup {
  const { title, squads } = setup.scenario;
  const [setting] = Object.keys(settings);
  if (setting !== undefined) throw new Refusal(`${title} has no setting "${setting}". Change a copy of its file.`);
  if (players !== undefined && players !== squads.length)
    throw new Refusal(`${title} has ${squads.length} seats, not ${players}.`);
  return setup;
}

const game = xWingGame({
  id: 'scenario',
  title: 'Scenario',
  shortTitle: 'Scenario',
  defaultSetup() {
    throw new Refusal('Name a scenario, or give one with --scenario FILE.');
  },
  setupFromFiles(files, players, settings) {
    const [file] = files;
    const other = files.find(({ kind }) => kind !== 'scenario');
    if (!file || other) throw new Refusal(`A scenario takes no ${other?.kind ?? 'other'} file.`);
    try {
      return fixedSetup({ scenario: readScenarioFile(file.bytes) }, players, settings);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`${file.name}: ${error.message}`) : error;
    }
  },
  seatsFor: (setup) => seatSummariesOf(readScenario(scenarioIn(setup))),
  opening: (setup, seed) => openingOf(playableScenario(scenarioIn(setup)), seed, { game: 'scenario' }),
  rematch: (setup) => setup,
});

export const scenarioGame: typeof game = {
  ...game,
  challenges: {
    termsIn: (setup) => termsOf(readScenario(scenarioIn(setup))),
    winIn: (state) => winIn(game.view(state, null)),
  },
};
