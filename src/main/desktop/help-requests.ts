// The requests of the Help menu. They work while the saved games cannot be opened.
import { refuseToReplace, writePicked } from '../storage/user-files';
import { bugReport } from './bug-report';
import type { Handlers, Services } from './services';

export function helpHandlers({ saves, dialogs, host }: Services) {
  return {
    about: () => ({
      version: host.version,
      runsOn: host.runsOn(),
      savesFolder: saves.folder,
      logFile: host.logFile(),
      licences: host.licences(),
    }),
    async openSavesFolder() {
      await host.openFolder(saves.folder);
      return null;
    },
    async exportBugReport({ branch }) {
      const file = await dialogs.pickTarget(`Yavin bug report ${new Date().toISOString().slice(0, 10)}.zip`, 'report');
      if (!file) return null;
      refuseToReplace(saves.file, file);
      const { zip, hasGame } = await bugReport(host, saves, branch);
      writePicked(file, () => zip);
      return { file, hasGame };
    },
  } satisfies Partial<Handlers>;
}
