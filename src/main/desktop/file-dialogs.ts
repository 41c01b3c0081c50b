// The system's file dialogs.
import path from 'node:path';
import { FILE_EXTENSION } from '@shared/campaigns';
import { SQUAD_EXTENSIONS } from '@shared/trench-run/builder';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import type { Dialogs, FileKind } from './services';

const FILTERS: Record<FileKind, FileFilter> = {
  campaign: { name: 'Yavin Tabletop campaigns', extensions: [FILE_EXTENSION] },
  squad: { name: 'XWS squads', extensions: SQUAD_EXTENSIONS },
  report: { name: 'Zip archives', extensions: ['zip'] },
};

export const dialogsOver = (window: BrowserWindow): Dialogs => ({
  async pickSource(kind) {
    const filters = [FILTERS[kind], { name: 'All files', extensions: ['*'] }];
    return (await dialog.showOpenDialog(window, { properties: ['openFile'], filters })).filePaths[0] ?? null;
  },
  async pickTarget(name, kind) {
    const defaultPath = path.join(app.getPath('documents'), name);
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath,
      filters: [FILTERS[kind]],
      properties: ['showOverwriteConfirmation'],
    });
    return canceled ? null : filePath;
  },
});
