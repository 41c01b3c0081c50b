// The library's requests about scenarios and challenges.
import { z } from 'zod';
import { LEVELS, MAX_SEED, type Result } from '../play';
import type { Scenario, ScenarioListing, ScenarioReview } from '../x-wing/scenario';
import { byId, droppedFile, id, name, nothing } from './parts';

/** Whether it really is one is for the main process to say. */
const scenario = z.custom<Scenario>();

export const scenarioSchemas = {
  /** The built-in challenges, from the easiest, and then people's own scenarios, from the newest. */
  scenarios: nothing,
  /** What the editor may begin from, besides a listed scenario. */
  scenarioTemplates: nothing,
  reviewScenario: z.strictObject({ scenario }),
  /** Without an id it is a new one. It may have problems, so that work on it is never lost. */
  keepScenario: z.strictObject({ id: id.optional(), scenario }),
  deleteScenario: byId,
  /** Without a dropped file, it asks for one. */
  importScenario: z.strictObject({ dropped: droppedFile.optional() }),
  exportScenario: z.strictObject({ scenario }),
  /** The computer plays both sides of one game, off the main thread. */
  tryGame: z.strictObject({ game: name, setup: z.json(), seed: z.int().min(0).max(MAX_SEED), level: z.enum(LEVELS) }),
};

export interface ScenarioReplies {
  scenarios: ScenarioListing[];
  scenarioTemplates: Scenario[];
  reviewScenario: ScenarioReview;
  keepScenario: number;
  /** These two are null if the dialog was cancelled. */
  importScenario: ScenarioListing | null;
  exportScenario: string | null;
  /** `winner` is null if nobody had won after very many rounds. */
  tryGame: { winner: Result['winner'] | null; ending: string; rounds: number };
}
