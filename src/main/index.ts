import path from 'node:path';
import { CHANNEL } from '@shared/ipc';
import { Menu, app, clipboard, ipcMain } from 'electron';
import { botThread } from './desktop/bot-thread';
import { dialogsOver } from './desktop/file-dialogs';
import { collectGarbageSoon } from './desktop/garbage';
import { requestServer } from './desktop/requests';
import { tvFeed } from './desktop/tv-feed';
import { openMainWindow } from './desktop/window';
import { controlWindows } from './desktop/window-controls';
import { WindowMemory } from './desktop/window-memory';
import { SavesFolder } from './storage/saves-folder';

function start(): void {
  const built = path.join(import.meta.dirname, '..');
  const memory = new WindowMemory(app.getPath('userData'), console.error);
  const window = openMainWindow(built, memory);
  const saves = new SavesFolder(app.getPath('userData'));
  const think = botThread(path.join(import.meta.dirname, 'bot-worker.js'));
  const serve = requestServer({
    saves,
    think,
    dialogs: dialogsOver(window),
    copyText: (text) => clipboard.writeText(text),
    onFault: console.error,
  });
  const feed = tvFeed(serve);
  controlWindows({ window, built, memory, feed });
  app.on('will-quit', () => {
    try {
      saves.close();
    } catch (error) {
      // Only the last backup is lost, and that must not stop the app from quitting.
      console.error(error);
    }
  });
  ipcMain.handle(CHANNEL, async (event, method: unknown, params: unknown) => {
    if (event.senderFrame !== window.webContents.mainFrame) throw new Error('Only the game window may send requests.');
    const reply = await feed.serve(method, params);
    if (method === 'closeGame') {
      think.rest();
      collectGarbageSoon();
    }
    return JSON.stringify(reply);
  });
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

// Two copies would each take the same saved game their own way.
if (app.requestSingleInstanceLock()) {
  // Electron would otherwise build its own menu first, developer items and all.
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(start);
} else {
  app.quit();
}
