// The three games that are played by the X-Wing rules.
export { dogfight } from './scenarios/dogfight';
export { scenarioGame } from './scenarios/file';
export { trenchRun } from './scenarios/trench-run';
