// The native menu, and the system's file dialogs.
import path from 'node:path';
import { FILE_EXTENSION } from '@shared/campaigns';
import { COMMAND_CHANNEL, type Command } from '@shared/ipc';
import { SQUAD_EXTENSIONS } from '@shared/trench-run/builder';
import { Menu, app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import type { Dialogs, FileKind } from './services';

const FILTERS: Record<FileKind, FileFilter> = {
  campaign: { name: 'Yavin Tabletop campaigns', extensions: [FILE_EXTENSION] },
  squad: { name: 'XWS squads', extensions: SQUAD_EXTENSIONS },
};

export function installMenu(window: BrowserWindow): void {
  const item = (id: Command, label: string, accelerator?: string) => ({
    id,
    label,
    accelerator,
    click: () => window.webContents.send(COMMAND_CHANNEL, id),
  });
  const isMac = process.platform === 'darwin';
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      {
        label: '&File',
        submenu: [
          item('import', 'Import a campaign…', 'CmdOrCtrl+O'),
          item('export', 'Export this campaign…', 'CmdOrCtrl+E'),
          { type: 'separator' },
          item('importSquads', 'Import squads…', 'CmdOrCtrl+Shift+O'),
          item('pasteSquads', 'Paste a squad…'),
          { type: 'separator' },
          { role: isMac ? 'close' : 'quit' },
        ],
      },
      { role: 'editMenu' },
      { role: 'viewMenu' },
    ]),
  );
}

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
