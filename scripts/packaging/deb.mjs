// Makes a .deb from the unpacked Linux app, with dpkg's own tool.
// electron-builder would download one, and electron-installer-debian stops `npm ci` on Windows.
import fs from 'node:fs';
import path from 'node:path';
import { QUIET, manifest, root, run } from '../process.mjs';

const { name } = manifest;
const APP = `usr/lib/${name}`;
const iconAt = (size, type) => `usr/share/icons/hicolor/${size}/apps/${name}.${type}`;

/** From the checkout to the system. dpkg's triggers then update the menu, the icons and the file types. */
const FILES = [
  ['LICENSE', `usr/share/doc/${name}/copyright`],
  [`resources/linux/${name}.desktop`, `usr/share/applications/${name}.desktop`],
  ['resources/linux/campaign-type.xml', `usr/share/mime/packages/${name}.xml`],
  ['resources/icons/icon.svg', iconAt('scalable', 'svg')],
  ...[48, 128, 512].map((size) => [`resources/icons/${size}.png`, iconAt(`${size}x${size}`, 'png')]),
];

const DEPENDS = [
  'libc6',
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libgbm1',
  'libnss3',
  'libudev1',
  'shared-mime-info',
  'xdg-utils',
];

const ask = (command, ...args) => run(command, args, { stdio: 'pipe' }).trim();

/** Only the fallback Electron's WebGL links to it. */
function needsNvCtrl(unpacked) {
  const library = path.join(unpacked, 'libGLESv2.so');
  return fs.existsSync(library) && ask('ldd', library).includes('libXNVCtrl');
}

const controlFile = ({ architecture, kilobytes, depends }) => `Package: ${name}
Version: ${manifest.version.replace('-', '~')}
Architecture: ${architecture}
Maintainer: ${manifest.author}
Installed-Size: ${kilobytes}
Depends: ${depends.join(', ')}
Recommends: desktop-file-utils
Section: games
Priority: optional
Description: desktop table for two fan-made Star Wars games
 Plays the Death Star Trench Run and Star Wars Battle Monopoly. It enforces the
 rules, does the measuring, saves every choice and fills empty seats. It is an
 unofficial fan project.
`;

export function makeDeb(unpacked, dist) {
  const tree = path.join(dist, 'deb');
  const inTree = (file) => {
    fs.mkdirSync(path.dirname(path.join(tree, file)), { recursive: true });
    return path.join(tree, file);
  };
  fs.cpSync(unpacked, inTree(APP), { recursive: true });
  for (const [from, to] of FILES) fs.copyFileSync(path.join(root, from), inTree(to));
  fs.symlinkSync(`../lib/${name}/${name}`, inTree(`usr/bin/${name}`));

  const architecture = ask('dpkg', '--print-architecture');
  const kilobytes = parseInt(ask('du', '-sk', tree));
  const depends = [...DEPENDS, ...(needsNvCtrl(unpacked) ? ['libxnvctrl0'] : [])];
  fs.writeFileSync(inTree('DEBIAN/control'), controlFile({ architecture, kilobytes, depends }));

  // Whatever the builder's umask, every user must be able to read the app, and only root to change it.
  run('chmod', ['-R', 'go=u-w,g-s', tree]);
  // Chromium's sandbox needs this where ordinary users may not make namespaces.
  fs.chmodSync(inTree(`${APP}/chrome-sandbox`), 0o4755);

  const deb = path.join(dist, `${name}_${manifest.version}_${architecture}.deb`);
  // xz's usual level takes minutes longer, to save about a tenth.
  run('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', tree, deb], { stdio: QUIET });
  fs.rmSync(tree, { recursive: true });
  return deb;
}
