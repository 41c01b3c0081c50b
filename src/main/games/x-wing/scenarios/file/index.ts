import { Refusal } from '@engine/refusal';
import type { ScenarioSetup } from '@shared/x-wing/scenario';
import { xWingGame } from '../../game';
import { openingOf } from '../opening';
import { seatSummariesOf } from '../seat-summary';

const scenarioIn = (setup: unknown) => (setup as ScenarioSetup).scenario;

export const scenarioGame = xWingGame({
  id: 'scenario',
  title: 'Scenario',
  shortTitle: 'Scenario',
  defaultSetup() {
    throw new Refusal('Name a scenario, or give one with --scenario FILE.');
  },
  seatsFor: (setup) => seatSummariesOf(scenarioIn(setup)),
  opening: (setup, seed) => openingOf(scenarioIn(setup), seed, { game: 'scenario' }),
  rematch: (setup) => setup,
});
