// Serves `protocol/library.ts`: all that only the host's own window may ask.
import type { LibraryMethod } from '@shared/protocol/library';
import { z } from 'zod';
import { ReplaySession } from '../host/replay-session';
import { readJson } from '../storage/failures';
import { campaignHandlers } from './campaigns';
import { figureHandlers } from './figures';
import { helpHandlers } from './help';
import { hostingHandlers } from './hosting';
import { reviewHandlers } from './reviews';
import { scenarioHandlers } from './scenarios';
import type { Handlers, Services } from './services';
import { squadFileHandlers } from './squad-files';
import { squadHandlers } from './squads';
import { tableHandlers } from './tables';

/** These are served even while the saved games need attention. */
export const ALWAYS_SERVED: LibraryMethod[] = ['recovery', 'recover', 'about', 'openSavesFolder', 'exportBugReport'];

export function libraryOf(services: Services): Handlers {
  const { saves, host } = services;
  const hosting = hostingHandlers(services);
  return {
    home() {
      // A window that is reloaded goes back to its game or lesson, but not to a replay.
      if (host.table?.session instanceof ReplaySession) host.close();
      // Nor does it go back to its set-up screen or its dialog.
      hosting.offerGame({ plan: null });
      hosting.showInvitation({ on: false });
      const { store } = saves;
      return {
        resumable: store.latestUnfinished(),
        hasOpenGame: host.table !== null,
        hosting: host.hosting,
        settings: store.settings,
      };
    },
    saveSettings(settings) {
      saves.store.settings = settings;
      host.settings = settings;
    },
    remember: ({ name, value }) => saves.store.sql.setSetting(`remembered:${name}`, value),
    recall: ({ name }) => readJson(z.json(), saves.store.sql.setting(`remembered:${name}`)),
    recovery: () => saves.recovery(),
    recover: ({ fromBackup }) => saves.recover(fromBackup),
    backups: () => saves.listBackups(),
    restoreBackup: ({ name }) => saves.restore(name),
    ...tableHandlers(services),
    ...reviewHandlers(services),
    ...hosting,
    ...campaignHandlers(services),
    ...squadHandlers(services),
    ...squadFileHandlers(services),
    ...scenarioHandlers(services),
    ...figureHandlers(services),
    ...helpHandlers(services),
  };
}
