import fs from 'node:fs';
import path from 'node:path';
import { CHANNEL } from '@shared/ipc';
import { app, ipcMain } from 'electron';
import { botThread } from './desktop/bot-thread';
import { requestServer } from './desktop/requests';
import { openWindow } from './desktop/window';
import { SavedGames } from './storage/saved-games';

let savedGames: SavedGames | undefined;

/** Opened on first use, so that a file which cannot be opened is reported in the window, and tried again. */
function store(): SavedGames {
  if (!savedGames) {
    fs.mkdirSync(app.getPath('userData'), { recursive: true });
    savedGames = new SavedGames(path.join(app.getPath('userData'), 'games.sqlite'));
  }
  return savedGames;
}

function start(): void {
  const window = openWindow(path.join(import.meta.dirname, '..'));
  const serve = requestServer(store, botThread(path.join(import.meta.dirname, 'bot-worker.js')), console.error);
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
  app.on('will-quit', () => savedGames?.close());
  void app.whenReady().then(start);
} else {
  app.quit();
}
