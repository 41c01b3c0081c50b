// The `yavin-tabletop` command, as npm installs it into an empty folder.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { expect } from '../app';
import { RELEASED_CAMPAIGN } from '../system';
import { ROOT, output, test } from './outside';

/** What `npm run` adds would make the inner npm, and the command, lean on this checkout. */
const ownEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD)/.test(name)),
);

const SOURCES = {
  'a tarball': (folder: string) =>
    path.join(folder, output('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: ROOT, env: ownEnv })),

  /** A repository of the working tree as it stands, committed or not. */
  'a git URL'(folder: string) {
    const repository = path.join(folder, 'source.git');
    output('git', ['init', '--bare', repository]);
    const git = [
      '--git-dir',
      repository,
      '--work-tree',
      ROOT,
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
    ];
    output('git', [...git, 'add', '--all'], { cwd: ROOT });
    output('git', [...git, 'commit', '--message', 'The working tree'], { cwd: ROOT });
    return `git+${pathToFileURL(repository)}`;
  },
};

/** The page, every file that it names, and a game that the bots' thread plays to its end. */
async function expectToServe(command: string, options: object) {
  const flags = '--players 2 --set roundLimit=1 --computer luke=cadet --computer vader=cadet --host 127.0.0.1 --port 0';
  const server = spawn(command, ['serve', 'battle-monopoly', ...flags.split(' '), '--json'], options);
  const closed = once(server, 'close');
  try {
    const { url } = JSON.parse((await once(createInterface(server.stdout), 'line'))[0]);
    const files = (await (await fetch(url)).text()).match(/assets\/[^"]+/g);
    expect(files).toContainEqual(expect.stringMatching(/\.js$/));
    for (const file of files) expect((await fetch(new URL(file, url))).status, file).toBe(200);
    expect(JSON.parse(output(command, ['join', url, '--watch'], options).split('\n').at(-1))).toHaveProperty('result');
  } finally {
    server.kill('SIGTERM');
  }
  expect(await closed).toEqual([0, null]);
}

for (const [source, prepare] of Object.entries(SOURCES)) {
  test(`installed from ${source}, it runs the command line and opens the app on the same saves`, async ({
    folder,
    start,
  }) => {
    const cwd = path.join(folder, 'an empty folder');
    fs.mkdirSync(cwd);
    output('npm', ['install', '--prefix', '.', '--no-audit', '--prefer-offline', prepare(folder)], {
      cwd,
      env: ownEnv,
    });
    const shipped = fs.readdirSync(path.join(cwd, 'node_modules', manifest.name));
    expect(shipped).toEqual(['LICENSE', 'README.md', 'out', 'package.json', 'resources', 'scripts']);

    const command = path.join(cwd, 'node_modules/.bin', manifest.name);
    const options = { cwd, env: { ...ownEnv, XDG_CONFIG_HOME: path.join(folder, 'config') } };
    const json = (...args: string[]) => JSON.parse(output(command, [...args, '--json'], options));
    expect(output(command, ['--version'], options)).toBe(manifest.version);
    expect(json('odds', '--attack', '1', '--defense', '0')).toMatchObject({ damage: [0.5, 0.5] });
    expect(json('simulate', 'trench-run', '--games', '4', '--seed', '1')).toMatchObject({ games: 4, failures: 0 });
    const played = output(command, ['play', 'battle-monopoly', '--seed', '1'], {
      ...options,
      input: '{"choose":"?"}\n',
    });
    expect(played.split('\n').map((line) => Object.keys(JSON.parse(line))[0])).toEqual(['step', 'error']);
    expect(spawnSync(command, ['simulat'], options).status).toBe(1);
    await expectToServe(command, options);

    fs.copyFileSync(RELEASED_CAMPAIGN, path.join(cwd, 'game night.yavin'));
    const opened = await start(command, ['game night.yavin'], options);
    await expect(opened.page.locator('.notice')).toContainText('Imported “');
    await opened.quit();
    expect(json('campaigns').campaigns).toHaveLength(1);

    const { page, said, stop } = await start(command, [], options);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Yavin Tabletop');
    expect(said()).toContain("Chromium's sandbox is off, because it cannot run as root.");
    await stop('SIGTERM');
    await expect.poll(() => page.isClosed()).toBe(true);
  });
}
