// The requests about a board's corrected figures.
import type { Handlers, Services } from './services';

export function figureHandlers(_services: Services) {
  return {} satisfies Partial<Handlers>;
}
