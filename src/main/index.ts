import path from 'node:path';
import { CHANNEL } from '@shared/ipc';
import { app, clipboard, ipcMain } from 'electron';
import { botThread } from './desktop/bot-thread';
import { dialogsOver, installMenu } from './desktop/menu';
import { requestServer } from './desktop/requests';
import { openWindow } from './desktop/window';
import { SavesFolder } from './storage/saves-folder';

function start(): void {
  const window = openWindow(path.join(import.meta.dirname, '..'));
  const saves = new SavesFolder(app.getPath('userData'));
  const think = botThread(path.join(import.meta.dirname, 'bot-worker.js'));
  const serve = requestServer({
    saves,
    think,
    dialogs: dialogsOver(window),
    copyText: (text) => clipboard.writeText(text),
    onFault: console.error,
  });
  installMenu(window);
  app.on('will-quit', () => {
    try {
      saves.close();
    } catch (error) {
      // Only the last backup is lost, and that must not stop the app from quitting.
      console.error(error);
    }
  });
  ipcMain.handle(CHANNEL, (event, method: unknown, params: unknown) => {
    if (event.senderFrame !== window.webContents.mainFrame) throw new Error('Only the game window may send requests.');
    return serve(method, params);
  });
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

// Two copies would each take the same saved game their own way.
if (app.requestSingleInstanceLock()) {
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(start);
} else {
  app.quit();
}
