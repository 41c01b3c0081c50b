// Which of the built files are the guests' page's own. The host's pages are built into the same folder.
import fs from 'node:fs/promises';
import path from 'node:path';

export interface Page {
  html: string;
  /** The path of each file that the page names, or that one of those does. */
  files: Set<string>;
}

export async function readPage(folder: string): Promise<Page> {
  const html = await fs.readFile(path.join(folder, 'guest.html'), 'utf8');
  const built = (await fs.readdir(path.join(folder, 'assets'))).filter((name) => !name.startsWith('.'));
  const files = new Set<string>();
  const texts = [html];
  for (const text of texts) {
    for (const name of built) {
      const file = `/assets/${encodeURI(name)}`;
      if (files.has(file) || !text.includes(name)) continue;
      files.add(file);
      if (/\.(js|css)$/.test(name)) texts.push(await fs.readFile(path.join(folder, 'assets', name), 'utf8'));
    }
  }
  return { html, files };
}
