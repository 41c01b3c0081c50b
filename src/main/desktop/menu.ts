// The native menu, and the system's file dialogs.
import path from 'node:path';
import { FILE_EXTENSION } from '@shared/campaigns';
import { COMMAND_CHANNEL, type Command } from '@shared/ipc';
import { Menu, app, dialog, type BrowserWindow } from 'electron';
import type { Dialogs } from './services';

const CAMPAIGN_FILES = { name: 'Yavin Tabletop campaigns', extensions: [FILE_EXTENSION] };

export function installMenu(window: BrowserWindow): void {
  const item = (id: Command, label: string, accelerator: string) => ({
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
          { role: isMac ? 'close' : 'quit' },
        ],
      },
      { role: 'editMenu' },
      { role: 'viewMenu' },
    ]),
  );
}

export const dialogsOver = (window: BrowserWindow): Dialogs => ({
  async pickSource() {
    const filters = [CAMPAIGN_FILES, { name: 'All files', extensions: ['*'] }];
    return (await dialog.showOpenDialog(window, { properties: ['openFile'], filters })).filePaths[0] ?? null;
  },
  async pickTarget(name) {
    const defaultPath = path.join(app.getPath('documents'), name);
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath,
      filters: [CAMPAIGN_FILES],
      properties: ['showOverwriteConfirmation'],
    });
    return canceled ? null : filePath;
  },
});
