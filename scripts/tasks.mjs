// Every npm script. Each installs and builds what it needs first, so that it works alone on a fresh clone.
import fs from 'node:fs';
import path from 'node:path';
import { electronBinary, requireDebianPackages } from './electron-runtime.mjs';
import { whenStale } from './freshness.mjs';
import { QUIET, TaskError, isRoot, root, run, say, succeeds } from './process.mjs';

const tool = (file) => path.join(root, 'node_modules', file);
const BUILD_STAMP = 'out/.built';
// The rules reference is built from these.
const RULES_PAGES = ['trench-run-rules', 'x-wing-rules', 'battle-monopoly-rules', 'battle-monopoly-tables'].map(
  (page) => `docs/${page}.md`,
);
const ELECTRON_VITE = tool('electron-vite/bin/electron-vite.js');
// better-sqlite3 needs a newer Node than the scripts do. The one inside Electron is also the one that ships.
const AS_NODE = { ELECTRON_RUN_AS_NODE: '1' };

// Editors built on Electron leave this set in their terminals, and then no window would open.
delete process.env.ELECTRON_RUN_AS_NODE;

function install() {
  whenStale({ stamp: 'node_modules/.installed', inputs: ['package-lock.json'] }, () => {
    say('Installing dependencies…');
    // Every native module ships prebuilt, so no install script, compiler or Python is needed.
    const args = ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
    const npm = process.env.npm_execpath;
    if (npm) run(process.execPath, [npm, ...args], { stdio: QUIET });
    else run('npm', args, { stdio: QUIET, shell: process.platform === 'win32' });
  });
}

function build({ force = false } = {}) {
  const inputs = ['src', 'resources', ...RULES_PAGES, 'electron.vite.config.ts', 'package-lock.json', 'tsconfig.json'];
  whenStale({ stamp: BUILD_STAMP, inputs, force }, () => {
    run(process.execPath, [ELECTRON_VITE, 'build', '--logLevel', 'warn'], { stdio: QUIET });
  });
}

function runWithDisplay(command, args, options) {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) {
    return run(command, args, options);
  }
  if (!succeeds('xvfb-run', ['--help'])) requireDebianPackages(['xvfb', 'xauth']);
  say('There is no display, so a virtual one is used.');
  return run('xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24', command, ...args], options);
}

const tasks = {
  build: () => build({ force: true }),
  start(args) {
    build();
    runWithDisplay(electronBinary(), [root, ...(isRoot ? ['--no-sandbox'] : []), ...args]);
  },
  dev(args) {
    // It writes into out/ too, so the next start must build afresh.
    fs.rmSync(path.join(root, BUILD_STAMP), { force: true });
    const env = { ELECTRON_EXEC_PATH: electronBinary() };
    runWithDisplay(process.execPath, [ELECTRON_VITE, 'dev', '--watch', ...(isRoot ? ['--noSandbox'] : []), ...args], {
      env,
    });
  },
  cli(args) {
    build();
    const cwd = process.env.INIT_CWD ?? process.cwd();
    run(electronBinary(), [path.join(root, 'out/main/cli.js'), ...args], { env: AS_NODE, cwd });
  },
  format: (args) =>
    run(process.execPath, [
      tool('prettier/bin/prettier.cjs'),
      '--log-level=warn',
      '--write',
      ...(args.length ? args : ['.']),
    ]),
  lint: (args) => run(process.execPath, [tool('eslint/bin/eslint.js'), ...(args.length ? args : ['.'])]),
  typecheck: () => run(process.execPath, [tool('typescript/bin/tsc')]),
  unit: (args) => run(electronBinary(), [tool('vitest/vitest.mjs'), 'run', ...args], { env: AS_NODE }),
  // It times an empty window's start.
  bench: (args) => runWithDisplay(electronBinary(), [path.join(root, 'bench/run.mjs'), ...args], { env: AS_NODE }),
  e2e(args) {
    build();
    runWithDisplay(process.execPath, [tool('@playwright/test/cli.js'), 'test', ...args], {
      env: { ELECTRON_EXEC_PATH: electronBinary() },
    });
  },
  test() {
    for (const name of ['lint', 'typecheck', 'unit', 'e2e']) {
      say(`\n== ${name}`);
      tasks[name]([]);
    }
  },
};

const [name, ...args] = process.argv.slice(2);
try {
  install();
  tasks[name](args);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  if (error.message) say(error.message);
  process.exitCode = error.status;
}
