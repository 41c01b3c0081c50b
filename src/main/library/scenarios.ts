// The requests about scenarios and challenges.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Refusal, messageOf } from '@engine/refusal';
import { MAX_TEXT_FILE_BYTES, SCENARIO_EXTENSION } from '@shared/files';
import type { Scenario, ScenarioListing } from '@shared/x-wing/scenario';
import { z } from 'zod';
import { gameById } from '../games/registry';
import { challengeSetups } from '../games/x-wing/scenarios/challenges';
import { termsOf } from '../games/x-wing/scenarios/challenges/terms';
import { reviewOf } from '../games/x-wing/scenarios/file/problems';
import { playableScenario, readScenario, readScenarioFile, scenarioText } from '../games/x-wing/scenarios/file/read';
import { templates } from '../games/x-wing/scenarios/file/templates';
import { bestAt } from '../storage/bests';
import { readJson } from '../storage/failures';
import { readPicked, refuseToReplace, safeName, writePicked } from '../storage/user-files';
import type { Handlers, Services } from './services';

const listing = (id: string | number, scenario: Scenario): ScenarioListing => ({ id, scenario, ...reviewOf(scenario) });

/** One that cannot be read is listed as an empty table with the reason, so that it harms no other and can be deleted. */
function ownListing({ id, scenario }: { id: number; scenario: string }): ScenarioListing {
  try {
    return listing(id, readScenario(JSON.parse(scenario)));
  } catch (error) {
    const empty = readScenario({
      title: 'Damaged scenario',
      map: { width: 900, height: 900 },
      squads: [],
      objectives: [],
    });
    return {
      id,
      scenario: empty,
      squads: [],
      problems: [{ field: [], reason: `It cannot be read. ${messageOf(error)}` }],
    };
  }
}

export function scenarioHandlers({ saves, dialogs, tryOut }: Services) {
  const own = () => saves.store.scenarios;

  /** A file that is here already is not added again. */
  function bringIn(name: string, bytes: Uint8Array): ScenarioListing {
    let scenario: Scenario;
    try {
      scenario = readScenarioFile(bytes);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`${name} cannot be imported. ${error.message}`) : error;
    }
    const same = own()
      .list()
      .find((row) => isDeepStrictEqual(readJson(z.unknown(), row.scenario), scenario));
    return listing(same?.id ?? own().keep(scenario), scenario);
  }

  return {
    scenarios() {
      const builtIn = challengeSetups();
      const all = [...builtIn.map(({ id, scenario }) => listing(id, scenario)), ...own().list().map(ownListing)];
      return all.map((each) => {
        const terms = termsOf(each.scenario, builtIn);
        const best = terms && bestAt(saves.store.sql, terms.key);
        return best ? { ...each, best } : each;
      });
    },
    scenarioTemplates: templates,
    reviewScenario: ({ scenario }) => reviewOf(readScenario(scenario)),
    keepScenario: ({ id, scenario }) => own().keep(readScenario(scenario), id),
    deleteScenario: ({ id }) => own().delete(id),
    async importScenario({ dropped }) {
      if (dropped) return bringIn(dropped.name, dropped.bytes);
      const file = await dialogs.pickSource('scenario');
      const tooLarge = 'it is over 1 MB, and a scenario is a few kilobytes';
      return file ? bringIn(path.basename(file), readPicked(file, MAX_TEXT_FILE_BYTES, tooLarge)) : null;
    },
    async exportScenario(given) {
      // A file with problems could not be imported.
      const scenario = playableScenario(given.scenario);
      const file = await dialogs.pickTarget(
        `${safeName(scenario.title, 'Scenario')}.${SCENARIO_EXTENSION}`,
        'scenario',
      );
      if (!file) return null;
      refuseToReplace(saves.file, file);
      writePicked(file, () => Buffer.from(scenarioText(scenario)));
      return file;
    },
    tryGame(trial) {
      // A refusal on the other thread would come back as a fault.
      gameById(trial.game).start(trial.setup, trial.seed);
      return tryOut(trial);
    },
  } satisfies Partial<Handlers>;
}
