// Lifts what version 2 stored. It had fewer house rules and no finishing time. It had no corrected figures either, and
// a table without them plays with the printed ones.
import type { Migration } from '@engine/game';
import { LATER_SETTINGS } from '@shared/battle-monopoly/setup';

export const fromVersion2: Migration = {
  state(old) {
    const { table } = old.context as { table: { settings: object } };
    const lifted = { ...table, settings: { ...table.settings, ...LATER_SETTINGS }, isTimeUp: false };
    return { ...old, version: 3, context: { ...old.context, table: lifted } };
  },
  events: (old) => old,
  result: (old) => old,
};
