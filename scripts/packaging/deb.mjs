// Makes a .deb from the unpacked Linux app.
import fs from 'node:fs';
import path from 'node:path';
import { Installer } from 'electron-installer-debian';
import { manifest, root, run } from '../process.mjs';

const resource = (file) => path.join(root, 'resources', file);

class WithFileType extends Installer {
  get contentFunctions() {
    return [...super.contentFunctions, 'copyFileType'];
  }

  copyFileType() {
    const folder = path.join(this.stagingDir, 'usr/share/mime/packages');
    fs.mkdirSync(folder, { recursive: true });
    fs.copyFileSync(resource('linux/campaign-type.xml'), path.join(folder, `${manifest.name}.xml`));
  }
}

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

/** Only the fallback Electron's WebGL links to it. */
function needsNvCtrl(unpacked) {
  const library = path.join(unpacked, 'libGLESv2.so');
  return fs.existsSync(library) && run('ldd', [library], { stdio: 'pipe' }).includes('libXNVCtrl');
}

export async function makeDeb(unpacked, dest) {
  // xz's usual level takes minutes longer, to save about a tenth.
  process.env.DPKG_DEB_COMPRESSOR_LEVEL ??= '1';
  const installer = new WithFileType({
    src: unpacked,
    dest,
    arch: run('dpkg', ['--print-architecture'], { stdio: 'pipe' }).trim(),
    rename: (folder) => path.join(folder, '<%= name %>_<%= version %>_<%= arch %>.deb'),
    logger: () => undefined,
    section: 'games',
    description: 'desktop table for two fan-made Star Wars games',
    productDescription:
      'Plays the Death Star Trench Run and Star Wars Battle Monopoly: it enforces the rules, does the measuring, ' +
      'saves every choice and fills empty seats. It is an unofficial fan project.',
    desktopTemplate: resource('linux/yavin-tabletop.desktop'),
    icon: {
      scalable: resource('icons/icon.svg'),
      ...Object.fromEntries([48, 128, 512].map((size) => [`${size}x${size}`, resource(`icons/${size}.png`)])),
    },
  });
  await installer.generateDefaults();
  installer.generateOptions();
  // The usual lists add a keyring, notifications and KDE's bin, none of which the app uses.
  const depends = [...DEPENDS, ...(needsNvCtrl(unpacked) ? ['libxnvctrl0'] : [])];
  Object.assign(installer.options, { depends, recommends: ['desktop-file-utils'], suggests: [] });
  await installer.createStagingDir();
  await installer.createContents();
  // Whatever the builder's umask, every user must be able to read the app, and only root to change it.
  run('chmod', ['-R', 'go=u-w', installer.stagingDir]);
  await installer.createPackage();
  await installer.movePackage();
  return installer.options.packagePaths[0];
}
