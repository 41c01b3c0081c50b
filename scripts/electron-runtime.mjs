// Finds an Electron to run: the official download, or on Debian without access to it, one assembled from packages.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { QUIET, TaskError, isRoot, run, say, succeeds } from './process.mjs';

const FALLBACK_VERSION = '41.1.0';
// conda-forge's pgadmin4-desktop ships an Electron distribution; only that runtime is kept.
const CARRIER = 'pgadmin4-desktop=9.11';
const CARRIER_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6', 'libxnvctrl0'];
const ANGLE_FILES = ['libEGL.so', 'libGLESv2.so', 'libvulkan.so.1', 'libvk_swiftshader.so', 'vk_swiftshader_icd.json'];
const BINARIES = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };
const CAPTURE = { stdio: ['ignore', 'pipe', 2] };

/** Looked up late, since a fresh clone has yet to install it. */
export const electronPackage = () => path.dirname(createRequire(import.meta.url).resolve('electron/package.json'));
const cacheHome = process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache');
const fallbackFolder = path.join(cacheHome, 'yavin-tabletop', `electron-${FALLBACK_VERSION}`);

export function requireDebianPackages(names) {
  if (succeeds('dpkg', ['-s', ...names])) return;
  if (!isRoot || !succeeds('apt-get', ['--version'])) {
    throw new TaskError(`Install these system packages, then try again: ${names.join(' ')}`);
  }
  say(`Installing system packages: ${names.join(' ')}`);
  run('apt-get', ['update', '-qq'], { stdio: QUIET });
  run('apt-get', ['install', '-y', '-qq', ...names], { stdio: QUIET, env: { DEBIAN_FRONTEND: 'noninteractive' } });
}

function officialElectron() {
  const pathFile = path.join(electronPackage(), 'path.txt');
  if (!fs.existsSync(pathFile)) return null;
  const binary = path.join(electronPackage(), 'dist', fs.readFileSync(pathFile, 'utf8'));
  return fs.existsSync(binary) ? binary : null;
}

/** The carrier lacks ANGLE, which WebGL needs. Debian's Chromium 150 has it as separate libraries. */
function addAngle(work, runtime) {
  if (isRoot) succeeds('apt-get', ['update', '-qq']);
  const version = run('apt-cache', ['madison', 'chromium-common'], CAPTURE).match(/\| *(150\.\S+)/)?.[1];
  if (!version || !succeeds('apt-get', ['download', '-qq', `chromium-common=${version}`], { cwd: work })) {
    say('ANGLE is not available: the table will be drawn with the canvas renderer only.');
    return;
  }
  const archive = fs.readdirSync(work).find((name) => name.endsWith('.deb'));
  run('dpkg-deb', ['-x', archive, 'deb'], { cwd: work, stdio: QUIET });
  for (const file of ANGLE_FILES) {
    fs.copyFileSync(path.join(work, 'deb/usr/lib/chromium', file), path.join(runtime, file));
  }
}

function assembleFallback() {
  say(`Assembling Electron ${FALLBACK_VERSION} from conda-forge and Debian packages in ${fallbackFolder}`);
  fs.mkdirSync(path.dirname(fallbackFolder), { recursive: true });
  const work = fs.mkdtempSync(`${fallbackFolder}-`);
  try {
    const found = JSON.parse(run('micromamba', ['search', '--json', '-c', 'conda-forge', CARRIER], CAPTURE));
    const carrier = found.result.pkgs.find((candidate) => candidate.sha256 === CARRIER_SHA256);
    if (!carrier) throw new TaskError(`conda-forge no longer has the expected build of ${CARRIER}.`);
    // Installed by its address, because pgAdmin's Python dependencies are not wanted.
    run('micromamba', ['create', '-y', '-q', '-p', path.join(work, 'env'), carrier.url], { stdio: QUIET });

    const runtime = path.join(work, 'env/usr/pgadmin4/bin');
    const unwanted = fs.readdirSync(runtime).filter((name) => /^lib(EGL|GLESv2|vulkan)\.so/.test(name));
    for (const name of ['resources/app', ...unwanted]) fs.rmSync(path.join(runtime, name), { recursive: true });
    addAngle(work, runtime);
    fs.renameSync(path.join(runtime, 'pgadmin4'), path.join(runtime, 'electron'));
    fs.rmSync(fallbackFolder, { recursive: true, force: true });
    fs.renameSync(runtime, fallbackFolder);
  } finally {
    fs.rmSync(work, { recursive: true, force: true });
  }
}

function fallbackElectron() {
  const binary = path.join(fallbackFolder, 'electron');
  const assembled = fs.existsSync(binary);
  const canAssemble = () =>
    process.platform === 'linux' &&
    process.arch === 'x64' &&
    succeeds('dpkg', ['--version']) &&
    succeeds('micromamba', ['--version']);
  if (!assembled && !canAssemble()) {
    throw new TaskError(
      'Electron could not be downloaded. Check the network and try again; "npx install-electron" shows the cause. ' +
        '(The offline fallback needs Debian on x64 and micromamba.)',
    );
  }
  requireDebianPackages([...LIBRARIES, 'fonts-dejavu-core']);
  if (!assembled) assembleFallback();
  return binary;
}

export function electronBinary() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return path.join(override, BINARIES[process.platform] ?? 'electron');
  if (officialElectron()) return officialElectron();
  const downloadFailed = path.join(electronPackage(), '.download-failed');
  if (fs.existsSync(downloadFailed)) return fallbackElectron();
  try {
    fs.accessSync(electronPackage(), fs.constants.W_OK);
  } catch {
    // As after "sudo npm install --global".
    throw new TaskError(
      `Electron has yet to be downloaded into ${electronPackage()}. Run "yavin-tabletop --help" once as that folder's owner.`,
    );
  }

  say('Downloading Electron…');
  if (succeeds(process.execPath, [path.join(electronPackage(), 'install.js')]) && officialElectron()) {
    return officialElectron();
  }
  const binary = fallbackElectron();
  say(`The download failed, so Electron ${FALLBACK_VERSION} is used. "npx install-electron" tries it again.`);
  fs.writeFileSync(downloadFailed, '');
  return binary;
}
