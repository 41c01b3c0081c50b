// A floor is the least that Electron can do, for the app to be compared with: a window of the app's size and
// settings, around a page with nothing in it.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Size } from '../../src/renderer/table/camera';
import { SavesFolder } from '../../src/main/storage/saves-folder';
import { using, type Launch } from './running';

const installed = (file: string) => path.resolve('node_modules', file);

interface Parts {
  /** Runs in the main process, before the window opens. */
  main?: string;
  preload?: string;
  body?: string;
}

function floor(folder: string, name: string, { main = '', preload, body = '' }: Parts): Launch {
  const write = (file: string, text: string) => {
    fs.writeFileSync(path.join(folder, `${name}-${file}`), text);
    return path.join(folder, `${name}-${file}`);
  };
  // A page reports its first paint only if it has a colour.
  const page = write('page.html', `<!doctype html><body style="margin: 0; background: #0b0f16">${body}</body>`);
  const webPreferences = { sandbox: true, spellcheck: false, preload: preload && write('preload.cjs', preload) };
  const entry = write(
    'main.cjs',
    `const { BrowserWindow, Menu, app, ipcMain, screen } = require('electron');
    Menu.setApplicationMenu(null);
    ${main}
    app.whenReady().then(() => {
      const room = screen.getPrimaryDisplay().workAreaSize;
      const size = { width: Math.min(1600, room.width), height: Math.min(960, room.height) };
      new BrowserWindow({ ...size, webPreferences: ${JSON.stringify(webPreferences)} }).loadFile(${JSON.stringify(page)});
    });`,
  );
  return { entry, profile: path.join(folder, `${name}-profile`) };
}

export const blankWindow = (folder: string): Launch => floor(folder, 'blank', {});

/** The page keeps its own times, so the bench keeps off the processor until a start should be over. */
export const UNDISTURBED_MS = 1200;

/** From the spawn to the first paint, in milliseconds. */
export function paintedAfter(launch: Launch): Promise<number> {
  const firstPaint = () => {
    const [paint] = performance.getEntriesByName('first-paint');
    return paint && performance.timeOrigin + paint.startTime;
  };
  return using(launch, async (app) => (await app.until('the first paint', firstPaint)) - app.spawnedAt, UNDISTURBED_MS);
}

/** An empty stage with the table's options, redrawn each frame once `startStage()` is called. */
export const emptyStage = (folder: string, size: Size, renderer: string): Launch =>
  floor(folder, 'stage', {
    body: `<script src="${pathToFileURL(installed('pixi.js/dist/pixi.min.js'))}"></script>
    <script>
      async function startStage() {
        const app = new PIXI.Application();
        const options = { background: 0x0b0f16, antialias: true, autoDensity: true, resolution: devicePixelRatio };
        await app.init({ ...options, ...${JSON.stringify({ ...size, preference: [renderer] })} });
        app.renderer.events.setTargetElement(null);
        document.body.append(app.canvas);
      }
    </script>`,
  });

/** A button that makes an empty call, which commits one row with the saves' own settings. It then counts the step. */
export function oneCommit(folder: string): Launch {
  const saves = new SavesFolder(path.join(folder, 'settings'));
  const pragmas = ['page_size', 'journal_mode', 'synchronous'].map(
    (name) => `PRAGMA ${name} = ${String(saves.store.sql.database.pragma(name, { simple: true }))};`,
  );
  saves.close();
  return floor(folder, 'commit', {
    main: `const Sqlite = require(${JSON.stringify(installed('better-sqlite3'))});
    const database = new Sqlite(${JSON.stringify(path.join(folder, 'commit.sqlite'))});
    database.exec('${pragmas.join(' ')} CREATE TABLE IF NOT EXISTS steps (id INTEGER PRIMARY KEY)');
    const insert = database.prepare('INSERT INTO steps DEFAULT VALUES');
    ipcMain.handle('commit', () => void insert.run());`,
    preload: `const { contextBridge, ipcRenderer } = require('electron');
    contextBridge.exposeInMainWorld('commit', () => ipcRenderer.invoke('commit'));`,
    body: `<button class="game" data-step="0" onclick="commit().then(() => this.dataset.step++)">Commit</button>`,
  });
}
