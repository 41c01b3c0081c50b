import fs from 'node:fs';
import path from 'node:path';
import { CHANNEL } from '@shared/protocol/messages';
import { Menu, app, type IpcMainEvent } from 'electron';
import { log, startLog } from './desktop/log';
import { answerInTerminal, watchOpenedFiles, type OpenedFiles } from './desktop/opened-files';
import { registerPageScheme } from './desktop/page-protocol';
import { openMainWindow } from './desktop/window';
import { controlWindows, type Desktop } from './desktop/window-controls';
import { WindowMemory } from './desktop/window-memory';

/** This process also serves the page's files, so it loads the games only at the page's first call. Calls wait meanwhile. */
async function serveWhenAsked(desktop: Desktop) {
  const { ipc } = desktop.window.webContents;
  const waiting: [IpcMainEvent, unknown][] = [];
  await new Promise((resolve) => ipc.on(CHANNEL, (event, call: unknown) => resolve(waiting.push([event, call]))));
  const { startServices } = await import('./desktop/services');
  ipc.removeAllListeners(CHANNEL);
  const openTv = startServices(desktop);
  for (const call of waiting) ipc.emit(CHANNEL, ...call);
  return openTv;
}

function start(openedFiles: OpenedFiles): void {
  startLog();
  const built = path.join(import.meta.dirname, '..');
  const memory = new WindowMemory(app.getPath('userData'), log.error);
  const window = openMainWindow(built, memory);
  const desktop = { window, built, memory, openedFiles };
  controlWindows(desktop, serveWhenAsked(desktop));
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

const answer = app.isPackaged ? answerInTerminal(process.argv.slice(1), app.getVersion()) : null;
if (answer) {
  fs.writeSync(answer.status === 0 ? 1 : 2, `${answer.text}\n`);
  app.exit(answer.status);
} else if (app.requestSingleInstanceLock()) {
  const openedFiles = watchOpenedFiles();
  registerPageScheme();
  // Electron would otherwise build its own menu first, developer items and all.
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(() => start(openedFiles));
} else {
  // Two copies would each take the same saved game their own way.
  app.quit();
}
