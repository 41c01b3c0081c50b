import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { giveUp } from '../review/testing/games';
import { openStore, runSql, tempFile, withFile } from '../storage/testing/files';
import { copyFixture } from '../storage/testing/fixtures';
import { MONOPOLY, TRENCH, playOne, startGame } from '../storage/testing/games';
import { refused, runWith, start } from './testing/streams';

const folderOf = (file: string) =>
  fs.readdirSync(path.dirname(file)).map((name) => [name, fs.readFileSync(path.join(path.dirname(file), name), 'hex')]);

/** It must leave the file and its folder as they were. */
async function review(file: string, ...args: string[]) {
  const before = folderOf(file);
  const outcome = await runWith(['review', '--db', file, '--quick', ...args]);
  expect(folderOf(file)).toEqual(before);
  return outcome;
}

/** One campaign: a finished Trench Run, a finished Battle Monopoly, and a later game that is not over. */
function saves() {
  const file = tempFile();
  const store = openStore(file);
  const campaign = store.campaigns.create('Fridays', []);
  giveUp(startGame(store, TRENCH, 'Ann', null, { campaign }).match);
  const { match } = startGame(store, MONOPOLY, 'Ann\u001b[2J', null, { campaign });
  playOne(match);
  giveUp(match);
  startGame(store, TRENCH, 'Ann', null, { campaign });
  store.close();
  return file;
}

it('reviews the latest finished game, or the one that is named', async () => {
  const file = saves();
  const { status, stdout, stderr } = await review(file, '--json');
  expect([status, stderr]).toEqual([0, '']);
  const { game, chances, turningPoints } = JSON.parse(stdout);
  expect(game).toBe(MONOPOLY);
  expect(chances[0]).toMatchObject({
    step: 0,
    round: 1,
    rebels: expect.toSatisfy((chance) => chance > 0 && chance < 1),
  });
  expect(chances.at(-1).rebels).toBe(0);
  expect(turningPoints).toMatchObject([{ step: 0, seat: expect.any(String), text: expect.stringContaining('chose') }]);
  expect(JSON.parse((await review(file, 'Fridays', '--game', '1', '--json')).stdout).game).toBe(TRENCH);
});

it('prints text with no code for a terminal to obey', async () => {
  const { stdout } = await review(saves(), '1', '--branch', 'Main line');
  expect(stdout).toMatch(
    /^Battle Monopoly: .*\n\nChance of winning[^]+\n {2}End +0% +100%[^]+Turning points[^]+Debrief/,
  );
  expect(stdout).toContain('Ann [2J (Luke Skywalker): net worth');
});

it('reads saves that another program has locked for writing', async () => {
  const file = saves();
  const writer = openStore(file);
  writer.sql.database.exec('BEGIN EXCLUSIVE');
  expect(await review(file, '--json')).toMatchObject({ status: 0, stderr: '' });
});

it('stops at Ctrl-C', async () => {
  const { stop } = start(['review', '--db', saves()]);
  expect(await stop('SIGINT')).toEqual({ status: 130, stdout: '', stderr: 'The review was stopped.\n' });
});

it.each([
  ['no campaign with the number or name', ['Mondays']],
  ['--game needs a campaign', ['--game', '1']],
  ['has no game 4', ['1', '--game', '4']],
  ['Game 3 of that campaign is not over', ['1', '--game', '3']],
  ['no finished branch called "Other"', ['--branch', 'Other']],
])('says "%s"', async (cause, args) => {
  expect(await review(saves(), ...args)).toEqual(refused(cause));
});

it.each<[string, string, (file: string) => unknown]>([
  ['is missing', 'There are no saved games in', () => undefined],
  ['is empty', 'There are no saved games in', (file) => fs.writeFileSync(file, '')],
  ['is text', 'not a file of saved games', (file) => fs.writeFileSync(file, 'Hello')],
  ["is another program's", 'not a file of saved games', (file) => runSql(file, 'CREATE TABLE notes (text)')],
  ['is old, with no game over', 'There is no finished game in', (file) => copyFixture('schema-1.sqlite', file)],
  [
    'is from a newer version',
    'newer version',
    (file) => (openStore(file).close(), withFile(file, (database) => database.pragma('user_version = 999'))),
  ],
])('refuses a file that %s', async (_how, cause, make) => {
  const file = tempFile();
  make(file);
  expect(await review(file)).toEqual(refused(cause));
});

it('refuses a folder', async () => {
  expect(await runWith(['review', '--db', path.dirname(saves())])).toEqual(refused('it is a folder'));
});
