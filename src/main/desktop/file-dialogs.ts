// The system's file dialogs. Electron does not open them in the last folder by itself.
import fs from 'node:fs/promises';
import path from 'node:path';
import { FILE_EXTENSION } from '@shared/campaigns';
import { FIGURES_EXTENSION, SCENARIO_EXTENSION } from '@shared/files';
import { SQUAD_EXTENSIONS } from '@shared/x-wing/builder';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import type { Dialogs, FileKind } from '../library/services';
import type { WindowMemory } from './window-memory';

const FILTERS: Record<FileKind, FileFilter> = {
  campaign: { name: 'Yavin Tabletop campaigns', extensions: [FILE_EXTENSION] },
  squad: { name: 'Squads', extensions: SQUAD_EXTENSIONS },
  scenario: { name: 'Scenarios', extensions: [SCENARIO_EXTENSION, 'json'] },
  figures: { name: 'Battle Monopoly figures', extensions: [FIGURES_EXTENSION, 'json'] },
  report: { name: 'Zip archives', extensions: ['zip'] },
};

/** The first that is there. A stick may have been pulled out, and a system need not have its usual folders. */
async function firstFolder(...candidates: (() => string | undefined)[]): Promise<string> {
  for (const candidate of candidates) {
    try {
      const folder = candidate();
      if (folder && (await fs.stat(folder)).isDirectory()) return folder;
    } catch {
      // On to the next.
    }
  }
  return app.getPath('home');
}

export function dialogsOver(window: BrowserWindow, memory: WindowMemory): Dialogs {
  const startingFolder = (usual: 'documents' | 'downloads') =>
    firstFolder(
      () => memory.state.folder,
      () => app.getPath(usual),
    );

  function remember(file: string | undefined): string | null {
    if (!file) return null;
    memory.keep({ folder: path.dirname(file) });
    return file;
  }

  return {
    async pickSource(kind) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: await startingFolder('downloads'),
        filters: [FILTERS[kind], { name: 'All files', extensions: ['*'] }],
        properties: ['openFile'],
      });
      return remember(filePaths[0]);
    },
    async pickTarget(name, kind) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: path.join(await startingFolder('documents'), name),
        filters: [FILTERS[kind]],
        properties: ['showOverwriteConfirmation'],
      });
      return canceled ? null : remember(filePath);
    },
  };
}
