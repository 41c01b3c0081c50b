import path from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@shared': path.resolve('src/shared'), '@engine': path.resolve('src/main/engine') } },
  // The limit only catches a hang: no test measures speed.
  test: { include: ['{src,bench}/**/*.test.ts'], testTimeout: 240_000, hookTimeout: 240_000 },
});
