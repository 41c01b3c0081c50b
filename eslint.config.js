import fs from 'node:fs';
import path from 'node:path';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**'];
const MAIN = ['**/main/**', '@engine/*'];
const RENDERER = ['**/renderer/**', '**/preload/**'];
const PLATFORM = ['electron', 'better-sqlite3', 'node:*', '**/storage/**', '**/desktop/**', '**/cli/**'];
const GAMES = fs
  .readdirSync(path.join(import.meta.dirname, 'src/main/games'), { withFileTypes: true })
  .flatMap((entry) => (entry.isDirectory() ? entry.name : []));

const forbid = (files, group, message) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});

// A later block replaces an earlier one for the same file, so each repeats what it inherits.
const gameBoundaries = GAMES.flatMap((game) => {
  const folder = `src/main/games/${game}`;
  const outside = [
    ...RENDERER,
    ...PLATFORM,
    ...GAMES.filter((other) => other !== game).map((other) => `**/${other}/**`),
  ];
  return [
    forbid([`${folder}/**`], outside, 'A game knows neither the platform nor another game.'),
    forbid(
      [`${folder}/{rules,cards,aids}/**`],
      [...outside, '**/phases/**', '**/bots/**', 'xstate'],
      'Phases and bots use the rules, never the other way round.',
    ),
    forbid([`${folder}/bots/**`], [...outside, '**/phases/**', 'xstate'], 'Bots use the rules, not the phases.'),
  ];
});

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['src/**'], ignores: TESTS, extends: [typescript.configs.strict] },
  {
    files: ['src/renderer/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  forbid(['src/shared/**'], [...MAIN, ...RENDERER, ...PLATFORM], 'Shared code depends on neither process.'),
  forbid(['src/renderer/**'], [...MAIN, ...PLATFORM, 'xstate'], 'The renderer only draws views and sends choices.'),
  forbid(['src/main/**'], RENDERER, 'The main process does not import the renderer.'),
  forbid(
    ['src/main/engine/**'],
    [...RENDERER, ...PLATFORM, '**/games/**', ...GAMES.map((game) => `**/${game}/**`)],
    'The engine knows no game and no platform.',
  ),
  gameBoundaries,
);
