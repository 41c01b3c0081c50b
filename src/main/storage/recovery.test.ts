import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Desk, refusal } from '../desktop/testing/desk';
import { SCHEMA_VERSION, isSound } from './database';
import { runSql, withFile } from './testing/files';
import { digestOf, overwrite, pagesOf, zeroPage } from './testing/harm';

afterEach(() => vi.restoreAllMocks());

const DAMAGED = { ok: false, kind: 'damaged', message: 'The saved games are damaged.' };

const beside = (desk: Desk, ...names: string[]) => path.join(path.dirname(desk.file), ...names);
const backupsOf = (desk: Desk, folder = 'backups') =>
  fs.readdirSync(beside(desk, folder)).map((name) => beside(desk, folder, name));
const rootOf = (file: string, name: string) => withFile(file, (database) => pagesOf(database, name)[0]!.page);
const sizeOf = (file: string) => fs.statSync(file).size;

/** One game, closed, and backed up once at each of these steps. */
async function backedUp(...targets: number[]) {
  const desk = new Desk();
  await desk.start('Ann', null);
  const steps: number[] = [];
  for (const target of targets) {
    steps.push((await desk.playUntil(({ step }) => step >= Math.max(target, (steps.at(-1) ?? 0) + 1))).step);
    desk.saves.backUp();
  }
  desk.relaunch();
  return { desk, steps };
}

function passMinutes(minutes: number): void {
  const later = performance.now() + minutes * 60_000;
  vi.spyOn(performance, 'now').mockReturnValue(later);
}

/** Each finds its mark while the file is closed, and gives the blow. */
const HARMS: [string, (file: string) => () => void][] = [
  ['garbage', (file) => () => fs.writeFileSync(file, Buffer.alloc(sizeOf(file), 'Stay on target. '))],
  ['cut in half', (file) => () => fs.truncateSync(file, sizeOf(file) / 2)],
  ['cut to one byte', (file) => () => fs.truncateSync(file, 1)],
  ['zeroed in its first page', (file) => () => zeroPage(file, 1)],
  ['emptied', (file) => () => fs.truncateSync(file, 0)],
  ...['branches', 'steps'].map((table): (typeof HARMS)[number] => [
    `zeroed in the root of ${table}`,
    (file) => zeroPage.bind(null, file, rootOf(file, table)),
  ]),
];

async function expectRestored(desk: Desk, step: number, digest: string): Promise<void> {
  expect(await desk.serve('home', {})).toEqual(DAMAGED);
  const backupAt = fs.statSync(backupsOf(desk).at(-1)!).mtime.toISOString();
  expect(await desk.request('recovery', {})).toMatchObject({ backupAt });
  await desk.request('recover', { fromBackup: true });
  expect(await desk.request('recovery', {})).toBeNull();
  expect((await desk.show('openGame', { id: 1 })).step).toBe(step);
  expect((await desk.playUntil((shown) => shown.step > step)).step).toBeGreaterThan(step);
  desk.relaunch();
  const setAside = fs.globSync('damaged-*/games.sqlite', { cwd: beside(desk) });
  expect(setAside.map((name) => digestOf(beside(desk, name)))).toEqual([digest]);
  expect(desk.faults).toEqual([]);
}

describe('a damaged file is set aside as it is, and the newest backup restores', () => {
  it.each<(typeof HARMS)[number]>([
    ...HARMS,
    ['short of its last bytes', (file) => () => fs.truncateSync(file, sizeOf(file) - 100)],
    ['zeroed in the root of save_points', (file) => zeroPage.bind(null, file, rootOf(file, 'save_points'))],
  ])('at the start: %s', async (_name, aim) => {
    const { desk, steps } = await backedUp(10, 60);
    aim(desk.file)();
    await expectRestored(desk, steps[1]!, digestOf(desk.file));
  });

  it.each(HARMS)('in mid-game: %s', async (_name, aim) => {
    const { desk, steps } = await backedUp(10, 60);
    const harm = aim(desk.file);
    await desk.show('openGame', { id: 1 });
    harm();
    const digest = digestOf(desk.file);
    await expect(desk.next()).rejects.toThrow(DAMAGED.message);
    await expectRestored(desk, steps[1]!, digest);
  });

  it.each(HARMS.slice(0, 5))('with choices still in the log: %s', async (_name, aim) => {
    const { desk, steps } = await backedUp(60);
    await desk.show('openGame', { id: 1 });
    await desk.playUntil(({ step }) => step > 70);
    aim(desk.file)();
    const [digest, log] = [digestOf(desk.file), digestOf(`${desk.file}-wal`)];
    await expect(desk.next()).rejects.toThrow(DAMAGED.message);
    const { setAside } = (await desk.request('recovery', {}))!;
    expect(digestOf(path.join(setAside!, 'games.sqlite-wal'))).toBe(log);
    await expectRestored(desk, steps[0]!, digest);
  });

  it('when it is found only on quitting', async () => {
    const { desk, steps } = await backedUp(10);
    await desk.show('openGame', { id: 1 });
    await desk.next();
    zeroPage(desk.file, 1);
    const digest = digestOf(desk.file);
    desk.relaunch();
    await expectRestored(desk, steps[0]!, digest);
  });
});

it('offers a backup for a file that was deleted, and keeps offering it after a restart', async () => {
  const { desk, steps } = await backedUp(10);
  fs.rmSync(desk.file);
  expect(await desk.serve('home', {})).toEqual(DAMAGED);
  desk.relaunch();
  expect(await desk.request('recovery', {})).toEqual({ setAside: null, backupAt: expect.any(String) });
  await desk.request('recover', { fromBackup: true });
  expect((await desk.show('openGame', { id: 1 })).step).toBe(steps[0]);
});

it.skipIf(process.platform === 'win32').each(['file', 'folder'])(
  'loses no choice when the %s is deleted in mid-game',
  async (what) => {
    const { desk } = await backedUp(10);
    await desk.show('openGame', { id: 1 });
    const { step, view } = await desk.playUntil((shown) => shown.step > 30);
    fs.rmSync(what === 'file' ? desk.file : beside(desk), { recursive: true });
    await expect(desk.next()).rejects.toThrow(DAMAGED.message);
    await desk.request('recover', { fromBackup: true });
    expect(await desk.restart()).toMatchObject({ step, view });
  },
);

it('keeps the log of a lost file that has no backup', async () => {
  const desk = new Desk();
  fs.writeFileSync(`${desk.file}-wal`, 'The last choices.');
  expect(await desk.serve('home', {})).toEqual(DAMAGED);
  expect(await desk.serve('recover', { fromBackup: true })).toEqual(refusal('no backup'));
  await desk.request('recover', { fromBackup: false });
  expect(fs.globSync('damaged-*/games.sqlite-wal', { cwd: beside(desk) })).toHaveLength(1);
});

it('sets a second damaged file beside the first', async () => {
  const { desk } = await backedUp(10);
  for (const text of ['first', 'second']) {
    desk.relaunch();
    fs.writeFileSync(desk.file, text);
    expect(await desk.serve('home', {})).toEqual(DAMAGED);
    await desk.request('recover', { fromBackup: true });
  }
  const kept = fs.globSync('damaged-*/games.sqlite', { cwd: beside(desk) });
  expect(kept.map((name) => fs.readFileSync(beside(desk, name), 'utf8')).sort()).toEqual(['first', 'second']);
});

it('passes over backups that are not sound', async () => {
  const { desk, steps } = await backedUp(5, 10, 15, 20);
  const [, foreign, zeroed, empty] = backupsOf(desk) as [string, string, string, string];
  runSql(foreign, 'PRAGMA application_id = 7');
  zeroPage(zeroed, rootOf(zeroed, 'steps'));
  fs.truncateSync(empty, 0);
  fs.rmSync(desk.file);
  await desk.request('recover', { fromBackup: true });
  expect((await desk.show('openGame', { id: 1 })).step).toBe(steps[0]);
});

it.each([true, false])('keeps the old backups when it starts afresh (sound: %s)', async (areSound) => {
  const { desk } = await backedUp(5, 10);
  if (!areSound) for (const backup of backupsOf(desk)) zeroPage(backup, 1);
  const old = backupsOf(desk).map(digestOf);
  fs.rmSync(desk.file);
  await desk.request('recover', { fromBackup: false });
  expect((await desk.request('home', {})).resumable).toBeNull();
  for (let game = 0; game < 6; game++) {
    await desk.start('Bo', null);
    desk.saves.backUp();
  }
  expect(backupsOf(desk, 'backups-old').map(digestOf)).toEqual(old);
});

it.each([
  ['PRAGMA application_id = 7', 'another program'],
  [`PRAGMA user_version = ${SCHEMA_VERSION + 1}`, 'newer version'],
])('refuses the file after %s, and leaves it alone', async (sql, why) => {
  const { desk } = await backedUp(5);
  runSql(desk.file, sql);
  const onDisk = () => [fs.readdirSync(beside(desk), { recursive: true }), digestOf(desk.file)];
  const before = onDisk();
  expect(await desk.serve('home', {})).toEqual(refusal(why));
  expect(await desk.request('recovery', {})).toBeNull();
  for (const fromBackup of [true, false])
    expect(await desk.serve('recover', { fromBackup })).toEqual(refusal('need no restoring'));
  desk.relaunch();
  expect(onDisk()).toEqual(before);
});

it('plays on when another program compacts the file', async () => {
  const desk = new Desk();
  await desk.start('Ann', null);
  runSql(desk.file, 'CREATE TABLE ballast AS SELECT zeroblob(500000); PRAGMA wal_checkpoint(TRUNCATE)');
  await desk.next();
  const before = sizeOf(desk.file);
  runSql(desk.file, 'DROP TABLE ballast; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
  expect(sizeOf(desk.file)).toBeLessThan(before);
  await desk.playUntil(({ step }) => step > 10);
});

describe('backups', () => {
  it('keep the newest five', async () => {
    const { desk } = await backedUp(1, 2, 3, 4, 5, 6, 7);
    expect(backupsOf(desk).map((file) => path.basename(file))).toEqual(
      [3, 4, 5, 6, 7].map((n) => `games-00000${n}.sqlite`),
    );
    expect(backupsOf(desk).every(isSound)).toBe(true);
  });

  it('come after a minute, then every ten, and on quitting, but only if something was saved', async () => {
    const desk = new Desk();
    await desk.start('Ann', null);
    expect(fs.existsSync(beside(desk, 'backups'))).toBe(false);
    const counts = [];
    for (const minutes of [1.1, 9, 1.1, 1]) {
      passMinutes(minutes);
      await desk.next();
      counts.push(backupsOf(desk).length);
    }
    expect(counts).toEqual([1, 1, 2, 2]);
    await desk.restart();
    passMinutes(11);
    await desk.restart();
    expect(backupsOf(desk)).toHaveLength(3);
  });

  it.each<[string, (file: string) => void]>([
    [
      'a zeroed page',
      (file) =>
        zeroPage(
          file,
          withFile(file, (database) => pagesOf(database, 'steps')[1]!.page),
        ),
    ],
    // The page stays well formed, so only comparing the index with its table shows it.
    ['a wrong index entry', (file) => overwrite(file, rootOf(file, 'steps_by_game') * 8192 - 2, Buffer.from([8]))],
  ])('are never made from a file with %s, and the choice is made all the same', async (_name, harm) => {
    const { desk } = await backedUp(20, 30, 40, 50, 60);
    const before = backupsOf(desk).map(digestOf);
    harm(desk.file);
    await desk.start('Bo', null);
    passMinutes(2);
    expect((await desk.next()).step).toBeGreaterThan(0);
    expect(desk.faults).toHaveLength(1);
    expect(() => desk.saves.close()).toThrow();
    expect(backupsOf(desk).map(digestOf)).toEqual(before);
  });

  it('that cannot be written fail no choice, and are tried again later', async () => {
    const desk = new Desk();
    fs.writeFileSync(beside(desk, 'backups'), 'In the way.');
    await desk.start('Ann', null);
    passMinutes(2);
    const warning = expect.stringContaining('the automatic backup could not be made');
    expect(await desk.serve('home', {})).toMatchObject({ ok: true, warning });
    await desk.playUntil(({ step }) => step > 5);
    expect(desk.faults).toHaveLength(1);
    fs.rmSync(beside(desk, 'backups'));
    passMinutes(11);
    await desk.next();
    expect(backupsOf(desk)).toHaveLength(1);
  });
});
