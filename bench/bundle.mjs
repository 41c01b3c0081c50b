// Builds TypeScript into one script that Node runs from anywhere, without touching out/.
import path from 'node:path';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const root = path.resolve(import.meta.dirname, '..');
const sqlite = pathToFileURL(createRequire(import.meta.url).resolve('better-sqlite3')).href;

/** Gives the script's path. */
export async function bundle(entry, folder, name = 'bundle.mjs') {
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    resolve: { alias: { '@shared': path.join(root, 'src/shared'), '@engine': path.join(root, 'src/main/engine') } },
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir: folder,
      emptyOutDir: false,
      rollupOptions: {
        // A native module has to stay where it is installed.
        external: ['better-sqlite3'],
        output: { entryFileNames: name, paths: { 'better-sqlite3': sqlite } },
      },
    },
  });
  return path.join(folder, name);
}
