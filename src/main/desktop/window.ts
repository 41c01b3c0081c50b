import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { BrowserWindow, app, screen, session, type WebContents } from 'electron';

const MIN_SIZE = { width: 1024, height: 640 };
const PREFERRED_SIZE = { width: 1600, height: 960 };

/** Set by `npm run dev`. */
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

/** The page stays the app's own: it cannot navigate, open windows, embed pages, gain permissions or reach the network. */
function confine(contents: WebContents, pageFolder: string): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.on('will-frame-navigate', (event) => {
    const isDevReload = devServer !== undefined && event.url === contents.getURL();
    if (!isDevReload) event.preventDefault();
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.setSpellCheckerEnabled(false);
  if (devServer) return;
  defaultSession.webRequest.onBeforeRequest(({ url }, respond) => {
    const isOwnFile = url.startsWith('file:') && !path.relative(pageFolder, fileURLToPath(url)).startsWith('..');
    respond({ cancel: !isOwnFile && !url.startsWith('devtools:') });
  });
}

/** `built` is the folder that holds the built main, preload and renderer. */
export function openWindow(built: string): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: app.getName(),
    width: Math.min(PREFERRED_SIZE.width, room.width),
    height: Math.min(PREFERRED_SIZE.height, room.height),
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    backgroundColor: '#0b0f16',
    webPreferences: {
      preload: path.join(built, 'preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const pageFolder = path.join(built, 'renderer');
  confine(window.webContents, pageFolder);
  // The game lives in this process, so a reload comes back to the same decision.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Reloading inside this event would crash the main process too.
    if (reason !== 'clean-exit' && reason !== 'launch-failed')
      setImmediate(() => !window.isDestroyed() && window.reload());
  });
  void (devServer ? window.loadURL(devServer) : window.loadFile(path.join(pageFolder, 'index.html')));
  return window;
}
