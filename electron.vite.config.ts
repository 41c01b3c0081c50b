import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { runnerImport, type Plugin } from 'vite';
import type * as Menu from './src/renderer/screens/home/HomeMenu';

const alias = { '@shared': path.resolve('src/shared'), '@engine': path.resolve('src/main/engine') };

/** Reloading as you edit needs an inline script, inline styles and a socket. The built app allows none of them. */
const relaxPolicyWhileDeveloping: Plugin = {
  name: 'relax-policy-while-developing',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html
      .replace(/(script|style)-src 'self'/g, "$& 'unsafe-inline'")
      .replace('connect-src data:', "$& 'self' ws://localhost:*"),
};

/** Home's menu is in the page itself, so that it is painted before any script has run. */
const plainHome: Plugin = {
  name: 'plain-home',
  async transformIndexHtml(html) {
    const mark = '<!-- home -->';
    if (!html.includes(mark)) return html;
    const { module } = await runnerImport<typeof Menu>(path.resolve('src/renderer/screens/home/HomeMenu.tsx'), {
      resolve: { alias },
      oxc: { jsx: { development: false } },
    });
    return html.replace(mark, () => renderToStaticMarkup(createElement(module.HomeMenu, {})));
  },
};

/**
 * Chromium looks up a stand-in from the system for each unloaded part of a family, at every new size of type. So Inter's
 * other scripts get a family of their own, which it tries only for a letter that Latin lacks.
 */
const splitTypeface: Plugin = {
  name: 'split-typeface',
  enforce: 'pre',
  transform: (css, id) =>
    id.endsWith('@fontsource-variable/inter/index.css')
      ? css.replace(/@font-face {[^}]+}/g, (face) =>
          face.includes('inter-latin-wght') ? face : face.replace('Inter Variable', 'Inter Other Scripts'),
        )
      : undefined,
};

/** A guest's page starts with a light style sheet, and switches this one on once they have a place at the table. */
const lateStyleForGuests: Plugin = {
  name: 'late-style-for-guests',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { filename }) =>
      filename.endsWith('guest.html') ? html.replace('<link rel="stylesheet"', '<link id="whole-style"') : html,
  },
};

/** Has V8 compile a table's code as it loads, off the page's thread, and not in the click that first needs it. */
const compileHint = ({ moduleIds }: { moduleIds: string[] }) =>
  moduleIds.some((id) => /renderer[\\/](games|ui|screens[\\/]game)[\\/]/.test(id))
    ? '//# allFunctionsCalledOnLoad'
    : '';

/** About lists the licences of whatever is bundled. */
const license = { fileName: 'licences.json' };

/** The same list, for what ships without being bundled. */
const unbundledLicences = (folders: string[]): Plugin => ({
  name: 'unbundled-licences',
  generateBundle() {
    const licences = folders.map((folder) => {
      const read = (file: string) => fs.readFileSync(path.join(folder, file), 'utf8').trim();
      const { name, version, license: identifier } = JSON.parse(read('package.json'));
      return { name, version, identifier, text: read('LICENSE') };
    });
    this.emitFile({ type: 'asset', fileName: 'unbundled-licences.json', source: JSON.stringify(licences) });
  },
});

/** A native module cannot be bundled, and piscina starts its threads from a file in its own folder. */
const external = ['better-sqlite3', 'piscina'];

/** The `ws` library tries these, and does without them. */
const optional = ['bufferutil', 'utf-8-validate'];

/** It changes with the protocol and the page, so that a phone never runs last week's page against tonight's host. */
function buildVersion(): string {
  const digest = createHash('sha256');
  const files = ['src/shared', 'src/renderer'].flatMap((folder) =>
    fs
      .readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((file) => `${folder}/${file}`.replaceAll('\\', '/')),
  );
  for (const file of files.sort()) if (/(?<!\.test)\.(tsx?|css|html)$/.test(file)) digest.update(fs.readFileSync(file));
  return digest.digest('hex').slice(0, 16);
}

const define = { 'import.meta.env.YAVIN_VERSION': JSON.stringify(buildVersion()) };

export default defineConfig({
  main: {
    resolve: { alias },
    define,
    plugins: [unbundledLicences(['.', 'node_modules/electron', ...external.map((name) => `node_modules/${name}`)])],
    build: {
      license,
      // Finding and reading the libraries' many files would slow every start.
      externalizeDeps: false,
      minify: true,
      rollupOptions: {
        external: [...external, ...optional],
        // Chunks find the workers and the page from their own folder.
        output: { chunkFileNames: '[name]-[hash].js', keepNames: true },
        input: {
          index: 'src/main/launch.ts',
          cli: 'src/main/cli.ts',
          'bot-worker': 'src/main/bot-worker.ts',
          'simulation-worker': 'src/main/simulation-worker.ts',
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload cannot be an ES module.
    build: { rollupOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } } },
  },
  renderer: {
    resolve: { alias },
    define,
    plugins: [react(), plainHome, splitTypeface, lateStyleForGuests, relaxPolicyWhileDeveloping],
    // One small style sheet, so that no screen's look depends on which others have been loaded.
    build: {
      license,
      minify: true,
      // Guests' browsers run the same files. Safari 17 is the oldest.
      target: 'es2023',
      cssTarget: ['safari17', 'ios17', 'firefox128', 'chrome120'],
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      chunkSizeWarningLimit: 2000,
      modulePreload: { polyfill: false },
      rollupOptions: {
        input: ['index.html', 'tv.html', 'guest.html'].map((page) => path.resolve('src/renderer', page)),
        output: { postBanner: compileHint },
      },
    },
  },
});
