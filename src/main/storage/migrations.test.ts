import fs from 'node:fs';
import path from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import { afterEach, expect, it, vi } from 'vitest';
import { battleMonopoly } from '../games/battle-monopoly';
import { Sql } from './sql';
import { Computer } from './testing/computer';
import { openStore, runSql, tempFile, withFile } from './testing/files';
import { copyFixture } from './testing/fixtures';
import { digestOf, pagesOnlyOf, refusal, rowsOf, zeroPage } from './testing/harm';
import { liftEvents } from './versions';

afterEach(() => vi.restoreAllMocks());

function schema1(file = tempFile()): string {
  copyFixture('schema-1.sqlite', file);
  return file;
}

const contentsOf = (file: string) =>
  withFile(file, (database) => ({
    version: database.pragma('user_version', { simple: true }),
    tables: database.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all(),
    rows: rowsOf(database),
  }));

const shown = ({ game }: Computer) => [game.match.position, game.holders, game.log()];

const backupsOf = (file: string) => fs.globSync('*.backup', { cwd: path.dirname(file) }).sort();

it('backs up the old file first, once, and never over an earlier backup', () => {
  const file = schema1();
  const before = contentsOf(file);
  fs.writeFileSync(`${file}.schema-1.backup`, 'An earlier one.');
  openStore(file).close();
  openStore(file).close();
  expect(backupsOf(file)).toEqual(['games.sqlite.schema-1-2.backup', 'games.sqlite.schema-1.backup']);
  expect(contentsOf(`${file}.schema-1-2.backup`)).toEqual(before);
  expect(fs.readFileSync(`${file}.schema-1.backup`, 'utf8')).toBe('An earlier one.');
});

it('does not migrate without a backup', () => {
  const file = schema1();
  const before = contentsOf(file);
  fs.mkdirSync(`${file}.schema-1.backup.part`);
  expect(() => openStore(file)).toThrow('cannot be opened');
  expect(contentsOf(file)).toEqual(before);
});

it('leaves schema 1 intact when the disk fills halfway, and keeps one backup however often that happens', () => {
  const file = schema1();
  const before = contentsOf(file);
  const { insert } = Sql.prototype;
  vi.spyOn(Sql.prototype, 'insert').mockImplementation(function (this: Sql, table, row) {
    if (row.game_id === 2) this.database.pragma('max_page_count = 1');
    return insert.call(this, table, row);
  });
  for (let attempt = 0; attempt < 3; attempt++) expect(() => openStore(file)).toThrow('the disk is full');
  expect(contentsOf(file)).toEqual(before);
  expect(backupsOf(file)).toEqual(['games.sqlite.schema-1.backup']);
  expect(contentsOf(`${file}.schema-1.backup`)).toEqual(before);

  vi.restoreAllMocks();
  expect(openStore(file).open(2).match.position.step).toBe(107);
});

it('carries a log of more than one block, so that its end is read without its beginning', () => {
  const file = schema1();
  // Schema 1's own rule: one dictionary runs through the whole log.
  let tail = Buffer.from('[]');
  const old = withFile(file, (database) =>
    database.prepare('SELECT events FROM steps WHERE game_id = 2 ORDER BY step').pluck().all(),
  ).map((blob) => {
    const json = inflateSync(blob as Buffer, { dictionary: tail });
    tail = Buffer.concat([tail, json]).subarray(-16_384);
    return liftEvents(battleMonopoly, 1, JSON.parse(json.toString()));
  });
  const branch = openStore(file).read(2);
  expect(branch.steps.log(branch.head).steps).toEqual(old);
  expect(branch.log(branch.head, 105)).toEqual({ from: 100, events: old.slice(100).flat() });
});

it.each([
  "UPDATE steps SET events = x'00' WHERE game_id = 1 AND step = 3",
  "UPDATE steps SET state = x'00' WHERE game_id = 1 AND step = 25",
  `UPDATE steps SET state = x'${deflateSync('{"context":{"table":{"round":1e30}}}').toString('hex')}' WHERE game_id = 1 AND step = 29`,
  'DELETE FROM steps WHERE game_id = 1 AND step = 25',
  'DELETE FROM steps WHERE game_id = 1',
  "UPDATE games SET holders = '{oops' WHERE id = 1",
  "UPDATE games SET setup = '{oops', result = '{oops' WHERE id = 1",
])('carries a damaged game without harming the other: %s', (sql) => {
  const [home, sound] = [new Computer(), new Computer()];
  runSql(schema1(home.file), sql);
  schema1(sound.file);
  // A state that passes its checksum is not damage that a repair could find.
  if (sql.includes('step = 29')) expect(() => home.open()).toThrow(refusal('damaged'));
  else expect(home.repaired(() => home.open()).lost).toEqual([expect.stringContaining('Game 1 of “Game 1')]);
  expect(home.store.campaigns.list().kept).toBe(2);
  expect(shown(home.open(2))).toEqual(shown(sound.open(2)));
  expect(shown(home.play())).toEqual(shown(sound.play()));
});

it('salvages an old file with a damaged page, which cannot be backed up for its migration', () => {
  const [home, sound] = [new Computer(), new Computer()];
  schema1(sound.file);
  zeroPage(schema1(home.file), pagesOnlyOf(home.file, 2)[0]!);
  const digest = digestOf(home.file);
  const { setAside, lost } = home.repaired();
  expect(digestOf(path.join(setAside!, 'games.sqlite'))).toBe(digest);
  expect(lost).toEqual([expect.stringMatching(/^Game 1 of “Game 2.*its log and its replay lack/)]);
  expect(shown(home.open())).toEqual(shown(sound.open()));
  const { step, state } = sound.open(2).game.match.position;
  expect(home.open(2).game.match.position).toMatchObject({ step, state });
});

it.each([2, 3, 4])('changes no row of a schema %i file', (schema) => {
  const file = tempFile();
  copyFixture(`schema-${schema}.sqlite`, file);
  const expected = { squads: '[]', scenarios: '[]', sqlite_sequence: '[]', notes: '[]', ...withFile(file, rowsOf) };
  expect(rowsOf(openStore(file).sql.database)).toEqual(expected);
});
