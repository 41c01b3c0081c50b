// Every npm script. Each installs and builds what it needs first, so that it works alone on a fresh clone.
import fs from 'node:fs';
import path from 'node:path';
import { electronBinary, requireDebianPackages } from './electron-runtime.mjs';
import { whenStale } from './freshness.mjs';
import { AS_NODE, appCommand, cliCommand, withDisplay } from './launching.mjs';
import { QUIET, TaskError, handOverTo, isRoot, reportingFailure, root, run, say } from './process.mjs';
import { requireSandbox } from './sandbox.mjs';

const tool = (file) => path.join(root, 'node_modules', file);
const BUILD_STAMP = 'out/.built';
const BUILD_INPUTS = [
  'src',
  'resources',
  // The rules reference is built from these pages.
  'docs/rules',
  'LICENSE',
  'electron.vite.config.ts',
  'package-lock.json',
  'tsconfig.json',
];
const ELECTRON_VITE = tool('electron-vite/bin/electron-vite.js');
// npm runs scripts in the project's folder, but a file name is meant from where it was typed.
const typedIn = process.env.INIT_CWD ?? process.cwd();

function install() {
  whenStale({ stamp: 'node_modules/.installed', inputs: ['package-lock.json'] }, () => {
    // npm has just done it, and is running `prepare`.
    if (['install', 'ci'].includes(process.env.npm_command) && fs.existsSync(ELECTRON_VITE)) return;
    say('Installing dependencies…');
    // Every native module ships prebuilt, so no install script, compiler or Python is needed.
    const args = ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
    // An outer npm passes its own flags down.
    args.push('--no-global', '--no-dry-run');
    const npm = process.env.npm_execpath;
    if (npm) run(process.execPath, [npm, ...args], { stdio: QUIET });
    else run('npm', args, { stdio: QUIET, shell: process.platform === 'win32' });
  });
}

function build({ force = false } = {}) {
  whenStale({ stamp: BUILD_STAMP, inputs: BUILD_INPUTS, force }, () => {
    run(process.execPath, [ELECTRON_VITE, 'build', '--logLevel', 'warn'], { stdio: QUIET });
  });
}

const runWithDisplay = (command, args, options) => run(...withDisplay(command, args), options);

function playwright(args) {
  build();
  runWithDisplay(process.execPath, [tool('@playwright/test/cli.js'), 'test', ...args], {
    env: { ELECTRON_EXEC_PATH: electronBinary() },
  });
}

const tasks = {
  build: () => build({ force: true }),
  // npm runs it before it packs the project, as it does to install from git.
  prepare: () => build(),
  start(args) {
    build();
    run(...appCommand(args), { cwd: typedIn });
  },
  dev(args) {
    requireSandbox(electronBinary(), args);
    // It writes into out/ too, so the next start must build afresh.
    fs.rmSync(path.join(root, BUILD_STAMP), { force: true });
    const env = { ELECTRON_EXEC_PATH: electronBinary() };
    runWithDisplay(process.execPath, [ELECTRON_VITE, 'dev', '--watch', ...(isRoot ? ['--noSandbox'] : []), ...args], {
      env,
    });
  },
  cli(args) {
    build();
    return handOverTo(cliCommand(args), { env: AS_NODE, cwd: typedIn });
  },
  async package() {
    build();
    const { makeInstaller } = await import('./packaging/package.mjs');
    await makeInstaller();
  },
  format: (args) =>
    run(process.execPath, [
      tool('prettier/bin/prettier.cjs'),
      '--log-level=warn',
      '--write',
      ...(args.length ? args : ['.']),
    ]),
  lint: (args) => run(process.execPath, [tool('eslint/bin/eslint.js'), ...(args.length ? args : ['.'])]),
  'dead-code': () => run(process.execPath, [tool('knip/bin/knip.js')]),
  imports: (args) =>
    run(process.execPath, [
      tool('dependency-cruiser/bin/dependency-cruise.mjs'),
      '--output-type=err-long',
      ...(args.length ? args : ['src', 'bench', 'e2e', 'scripts']),
    ]),
  typecheck: () => run(process.execPath, [tool('typescript/bin/tsc')]),
  unit: (args) => run(electronBinary(), [tool('vitest/vitest.mjs'), 'run', ...args], { env: AS_NODE }),
  diagrams: () => tasks.unit(['src/main/games/diagrams.test.ts', '--update']),
  bench(args) {
    // Some benches open windows.
    requireSandbox(electronBinary());
    runWithDisplay(electronBinary(), [path.join(root, 'bench/run.mjs'), ...args], { env: AS_NODE });
  },
  e2e: (args) => playwright(['--project=app', ...args]),
  browsers(args) {
    if (process.platform !== 'linux')
      throw new TaskError("This drives Debian's WebKit and Firefox, so it needs Linux.");
    requireDebianPackages(['webkit2gtk-driver', 'firefox-esr']);
    build();
    const script = path.join(root, 'scripts/browsers/index.mjs');
    return handOverTo(withDisplay(electronBinary(), [script, ...args]), { env: AS_NODE, cwd: typedIn });
  },
  async installed(args) {
    if (process.platform !== 'linux' || !isRoot)
      throw new TaskError('This installs and removes the real .deb, so it needs root on Debian or Ubuntu.');
    requireDebianPackages(['desktop-file-utils', 'libglib2.0-bin', 'procps', 'shared-mime-info', 'xdg-utils']);
    await tasks.package();
    playwright(['--project=installed', ...args]);
  },
  test() {
    for (const name of ['lint', 'typecheck', 'dead-code', 'imports', 'unit', 'e2e']) {
      say(`\n== ${name}`);
      tasks[name]([]);
    }
  },
};

const [name, ...args] = process.argv.slice(2);
await reportingFailure(() => {
  install();
  return tasks[name](args);
});
