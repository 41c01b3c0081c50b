// The games, the saves and the table, behind the main window. They load once it has been painted.
import path from 'node:path';
import { app, clipboard, powerSaveBlocker, type BrowserWindow } from 'electron';
import { botThread } from '../host/bot-thread';
import { Host } from '../host/host';
import { libraryOf } from '../library';
import type { Listening } from '../library/services';
import { reviewer } from '../review/reviewer';
import { SavesFolder } from '../storage/saves-folder';
import { connectPage } from '../transport/ipc';
import { dialogsOver } from './file-dialogs';
import { collectGarbageSoon } from './garbage';
import { installationAt } from './installation';
import { log } from './log';
import { openTv } from './tv-window';
import { wakeSwitch } from './wakefulness';
import type { Desktop } from './window-controls';

/** Gives the way to open the TV. */
export function startServices({ window, built, memory, openedFiles }: Desktop): () => BrowserWindow {
  const saves = new SavesFolder(app.getPath('userData'));
  const worker = path.join(built, 'main/bot-worker.js');
  const think = botThread(worker);
  const host = new Host(saves, log.error);
  let listening: Listening | undefined;
  const library = libraryOf({
    saves,
    host,
    think,
    tryOut: think.tryOut,
    review: reviewer(worker),
    dialogs: dialogsOver(window, memory),
    installation: installationAt(built),
    // The libraries that serve guests load only once someone hosts.
    network: {
      addresses: async () => (await import('../transport/socket/addresses')).localAddresses(),
      async listen(at) {
        const { listen } = await import('../transport/socket/server');
        return (listening = await listen(host, path.join(built, 'renderer'), at));
      },
    },
    openedFiles: openedFiles.waiting,
    copyText: (text) => clipboard.writeText(text),
    onFault: log.error,
  });
  connectPage(window.webContents, host, { seats: 'all', library });
  host.on('failed', (method, { kind, message }) => log.info(`${method}: ${kind}: ${message}`));
  host.on('closed', () => {
    think.rest();
    collectGarbageSoon();
  });
  const stayAwake = wakeSwitch(powerSaveBlocker);
  host.on('hosting', (hosting) => stayAwake(hosting !== null));
  app.on('will-quit', () => {
    try {
      if (host.hosting?.link) listening?.close().catch(log.error);
      host.table?.close();
      saves.close();
    } catch (error) {
      // Only the last backup is lost, and that must not stop the app from quitting.
      log.error(error);
    }
  });
  return () => openTv(built, window, host);
}
