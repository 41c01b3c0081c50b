// The requests about scenarios and challenges.
import type { Handlers, Services } from './services';

export function scenarioHandlers(_services: Services) {
  return {} satisfies Partial<Handlers>;
}
