// The small text files that people bring: squads, maps, scenarios and a board's figures.

/** Each is a few kilobytes. */
export const MAX_TEXT_FILE_BYTES = 1024 * 1024;

export const SCENARIO_EXTENSION = 'scenario';
export const FIGURES_EXTENSION = 'figures';
