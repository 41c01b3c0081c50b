import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

const alias = { '@shared': path.resolve('src/shared'), '@engine': path.resolve('src/main/engine') };

/** Reloading as you edit needs an inline script, inline styles and a socket. The built app allows none of them. */
const relaxPolicyWhileDeveloping: Plugin = {
  name: 'relax-policy-while-developing',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html
      .replace(/(script|style)-src 'self'/g, "$& 'unsafe-inline'")
      .replace("connect-src 'none'", "connect-src 'self' ws://localhost:*"),
};

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      // Finding and reading the libraries' many files would slow every start. A native module cannot be bundled.
      externalizeDeps: false,
      minify: true,
      rollupOptions: {
        external: ['better-sqlite3'],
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
    plugins: [react(), relaxPolicyWhileDeveloping],
    // One small style sheet, so that no screen's look depends on which others have been loaded.
    build: { minify: true, assetsInlineLimit: 0, cssCodeSplit: false, chunkSizeWarningLimit: 2000 },
  },
});
