// All that a browser with an empty cache has fetched by the time that it can take a seat.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { using } from '../app/running';
import { builtApp } from '../app/tables';

/** For the art and the type, which come after the seats. */
const SETTLE_MS = 1500;

function fetched(): number {
  const entries = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
  return entries.reduce((sum, each) => sum + (each as PerformanceResourceTiming).transferSize, 0);
}

export async function seatPageBytes(folder: string, game: string): Promise<number> {
  builtApp(folder);
  const args = ['out/main/cli.js', 'serve', game, '--host', '127.0.0.1', '--port', '0', '--json'];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [line] = await once(createInterface(server.stdout), 'line', { signal: AbortSignal.timeout(60_000) });
    const link = new URL((JSON.parse(String(line)) as { url: string }).url);
    // The bench finds a window by the ".html" in its address.
    link.search = '.html';
    const entry = path.join(folder, `${game}.cjs`);
    const options = JSON.stringify({ width: 390, height: 844, webPreferences: { spellcheck: false } });
    fs.writeFileSync(
      entry,
      `const { BrowserWindow, app } = require('electron');
      app.whenReady().then(() => new BrowserWindow(${options}).loadURL('${link.href}'));`,
    );
    return await using({ entry, profile: path.join(folder, `${game}-browser`) }, async (page) => {
      await page.find('[data-seat]');
      await sleep(SETTLE_MS);
      return page.run(fetched);
    });
  } finally {
    server.kill();
  }
}
