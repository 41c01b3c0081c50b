import path from 'node:path';
import { BrowserWindow, app, screen, type BrowserWindowConstructorOptions, type WebContents } from 'electron';
import { log } from './log';
import { PAGE_ROOT, mayRequest } from './page-files';
import { servePage } from './page-protocol';
import { MIN_SIZE, placeOnScreen } from './window-layout';
import type { WindowMemory } from './window-memory';

/** How long a window must have been still before its place is written, in milliseconds. */
const SETTLING = 500;

/** Set by `npm run dev`. */
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const isDeveloping = devServer !== undefined;

/** The page stays the app's own: it cannot navigate, open windows, embed pages, gain permissions, or reach files or the network. */
function confine(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.on('will-frame-navigate', (event) => {
    const isDevReload = devServer !== undefined && event.url === contents.getURL();
    if (!isDevReload) event.preventDefault();
  });

  const { session } = contents;
  session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.setPermissionCheckHandler(() => false);
  session.setSpellCheckerEnabled(false);
  // With any language listed, Chromium fetches its dictionary, even for a checker that is off.
  session.setSpellCheckerLanguages([]);
  session.webRequest.onBeforeRequest(({ url }, respond) => respond({ cancel: !mayRequest(url, devServer) }));
}

/** `built` is the folder that holds the built main, preload and renderer. */
export function openWindow(
  built: string,
  options: BrowserWindowConstructorOptions,
  page = 'index.html',
): BrowserWindow {
  const window = new BrowserWindow({
    title: app.getName(),
    backgroundColor: '#0b0f16',
    icon: path.join(built, '../resources/icons/128.png'),
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload: path.join(built, 'preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  confine(window.webContents);
  servePage(window.webContents.session, path.join(built, 'renderer'));
  // The game lives in this process, so a reload comes back to the same decision.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Reloading inside this event would crash the main process too.
    if (reason !== 'clean-exit' && reason !== 'launch-failed')
      setImmediate(() => !window.isDestroyed() && window.reload());
  });
  window.on('unresponsive', () => {
    log.error('A page stopped answering, so it is being reloaded.');
    window.webContents.forcefullyCrashRenderer();
  });
  const loading = window.loadURL(new URL(page, devServer ?? PAGE_ROOT).href);
  // Closing a window that is still loading is no fault.
  loading.catch((error: unknown) => window.isDestroyed() || log.error(error));
  return window;
}

/** On Wayland `resize` comes while the page still has its old size, so the page's own view is watched too. */
export function onPageResize(window: BrowserWindow, listener: () => void): void {
  window.on('resize', listener);
  window.contentView.on('bounds-changed', () => window.isDestroyed() || listener());
}

function rememberPlace(window: BrowserWindow, memory: WindowMemory): void {
  let timer: NodeJS.Timeout | undefined;
  const keep = () => {
    clearTimeout(timer);
    // A minimised window no longer says whether it was maximised.
    if (window.isDestroyed() || window.isMinimized()) return;
    const isFullScreen = window.isFullScreen();
    memory.keep(
      isFullScreen
        ? { isFullScreen }
        : { isFullScreen, isMaximised: window.isMaximized(), bounds: window.getNormalBounds() },
    );
  };
  const keepSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(keep, SETTLING);
  };
  window.on('resize', keepSoon).on('move', keepSoon).on('close', keep);
}

export function openMainWindow(built: string, memory: WindowMemory): BrowserWindow {
  const { bounds, isMaximised, isFullScreen } = memory.state;
  const areas = screen.getAllDisplays().map(({ workArea }) => workArea);
  const window = openWindow(built, {
    ...placeOnScreen(bounds, screen.getPrimaryDisplay().workArea, areas),
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
  });
  if (isMaximised) window.maximize();
  if (isFullScreen) window.setFullScreen(true);
  rememberPlace(window, memory);
  return window;
}
