// Lifts what version 2 stored. It had no corrected figures, and a table without them plays with the printed ones.
import type { Migration } from '@engine/game';

export const fromVersion2: Migration = {
  state: (old) => ({ ...old, version: 3 }),
  events: (old) => old,
  result: (old) => old,
};
