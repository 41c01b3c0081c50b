// Keeps the native menu, the interface scale and the TV in step with what the page asks for.
import { DEFAULT_SETTINGS } from '@shared/settings';
import {
  COMMAND_CHANNEL,
  WINDOW_CHANNEL,
  windowMessageSchema,
  type MenuContext,
  type WindowStatus,
} from '@shared/window';
import { Menu, type BrowserWindow } from 'electron';
import { log } from './log';
import { menuTemplate } from './menu';
import type { OpenedFiles } from './opened-files';
import { isDeveloping, onPageResize } from './window';
import { largestScale } from './window-layout';
import type { WindowMemory } from './window-memory';

export interface Desktop {
  window: BrowserWindow;
  built: string;
  memory: WindowMemory;
  openedFiles: OpenedFiles;
}

export function controlWindows({ window, memory, openedFiles }: Desktop, tvOpener: Promise<() => BrowserWindow>): void {
  const { webContents: page } = window;
  let tv: BrowserWindow | null = null;
  let context: MenuContext = { type: 'context', table: 'none', pace: DEFAULT_SETTINGS.pace };
  let menuShows = '';

  function showMenu(): void {
    const shows = JSON.stringify([context, tv !== null]);
    if (shows === menuShows) return;
    menuShows = shows;
    const isMac = process.platform === 'darwin';
    const template = menuTemplate({
      ...context,
      isMac,
      isDeveloping,
      isTvOpen: tv !== null,
      send: (command) => page.send(COMMAND_CHANNEL, command),
      toggleTvFullScreen: () => tv?.setFullScreen(!tv.isFullScreen()),
    });
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
    // Elsewhere the application's menu is put on every window.
    if (!isMac) tv?.removeMenu();
  }

  /** The chosen scale is kept while the window is too small for it, and comes back when there is room. */
  function refresh(): void {
    if (window.isDestroyed()) return;
    const largest = largestScale(window.getContentBounds());
    const scale = memory.state.scale < largest ? memory.state.scale : largest;
    if (Math.abs(page.getZoomFactor() - scale) > 0.001) page.setZoomFactor(scale);
    page.send(WINDOW_CHANNEL, {
      scale,
      largestScale: largest,
      isTvOpen: tv !== null,
      openedFiles: openedFiles.waiting.length,
    } satisfies WindowStatus);
    showMenu();
  }

  async function setTv(isOpen: boolean): Promise<void> {
    const openTv = await tvOpener;
    if (!isOpen) return tv?.close();
    tv ??= openTv().on('closed', () => {
      tv = null;
      refresh();
    });
    refresh();
  }

  page.ipc.on(WINDOW_CHANNEL, (_event, sent: unknown) => {
    const { data: message, error } = windowMessageSchema.safeParse(sent);
    if (!message) return log.error(error);
    if (message.type === 'context') context = message;
    else if (message.type === 'scale') memory.keep({ scale: message.scale });
    else void setTv(message.isOpen);
    refresh();
  });
  page.on('did-navigate', refresh);
  openedFiles.onArrival = refresh;
  onPageResize(window, refresh);
  window.on('closed', () => tv?.destroy());
  showMenu();
}
