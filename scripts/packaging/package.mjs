// Builds this platform's installer into dist/, from the built app.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'electron-builder';
import { electronBinary, electronPackage } from '../electron-runtime.mjs';
import { root, say, succeeds } from '../process.mjs';
import { builderConfig } from './builder-config.mjs';
import { makeDeb } from './deb.mjs';
import { stageApp } from './stage.mjs';

const dist = path.join(root, 'dist');
const isLinux = process.platform === 'linux';

/** On Linux it is the Electron that the tests ran on, which may be the fallback. */
function electronToShip() {
  const read = (...file) => fs.readFileSync(path.join(...file), 'utf8').trim();
  if (!isLinux) return { electronVersion: JSON.parse(read(electronPackage(), 'package.json')).version };
  const electronDist = path.dirname(electronBinary());
  return { electronDist, electronVersion: read(electronDist, 'version').replace(/^v/, '') };
}

export async function makeInstaller() {
  const app = path.join(dist, 'staged');
  fs.rmSync(dist, { recursive: true, force: true });
  stageApp(app);
  await build({ projectDir: root, publish: 'never', config: builderConfig({ app, ...electronToShip() }) });
  for (const scrap of [app, path.join(dist, 'builder-debug.yml')]) fs.rmSync(scrap, { recursive: true, force: true });
  if (!isLinux) return;

  const unpacked = path.join(dist, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  if (!succeeds('dpkg-deb', ['--version'])) return say(`Built ${unpacked}. A .deb needs dpkg, which is not installed.`);
  say(`Built ${makeDeb(unpacked, dist)}`);
}
