// The library's requests about scenarios and challenges.

export const scenarioSchemas = {};

export type ScenarioReplies = Record<never, never>;
