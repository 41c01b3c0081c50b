import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { botChoice } from '@engine/bot-seats';
import { TABLE_NOTE, everyoneIn, isTableEvent } from '@shared/play';
import { describe, expect, it, vi } from 'vitest';
import { gameById } from '../games/registry';
import { playableScenario } from '../games/x-wing/scenarios/file/read';
import type { Branch, LogPart } from './branch';
import { SCHEMA_VERSION } from './database';
import { NOTHING, exported, imported, pass, rowsIn } from './sharing/testing/files';
import { Computer } from './testing/computer';
import { openStore, tempFile, withFile } from './testing/files';
import { FIXTURES, copyFixture, isMidAttack, writeFixture } from './testing/fixtures';
import { GAMES, seated, storyOf } from './testing/games';
import { ROGUES, SWARM } from './testing/squads';

/** What each file held when it was written. `log` is the start of the SHA-256 of the log's JSON as it was written. */
const EXPECTED: Record<
  string,
  { id: number; game: string; step: number; events: number; log: string; people: string[] }[]
> = {
  'schema-1.sqlite': [
    { id: 1, game: 'trench-run', step: 29, events: 71, log: '37490f379ee7', people: ['Ann'] },
    { id: 2, game: 'battle-monopoly', step: 107, events: 261, log: '4b52a6472621', people: ['Žofie', 'Bo'] },
  ],
  'schema-2.sqlite': [
    { id: 1, game: 'trench-run', step: 112, events: 260, log: 'ec10ad5a4bc0', people: ['Ann', 'Bo'] },
    { id: 3, game: 'battle-monopoly', step: 266, events: 614, log: '9e078629ed30', people: ['Ann', 'Bo'] },
  ],
  'schema-3.sqlite': [
    { id: 5, game: 'trench-run', step: 61, events: 163, log: '258125fc91c3', people: ['Ann', 'Bo'] },
    { id: 3, game: 'battle-monopoly', step: 266, events: 614, log: '9e078629ed30', people: ['Ann', 'Bo'] },
  ],
  'schema-4.sqlite': [
    { id: 5, game: 'trench-run', step: 87, events: 223, log: 'e54b9461fb9f', people: ['Ann', 'Bo'] },
    { id: 3, game: 'battle-monopoly', step: 246, events: 579, log: '3f73b84ed7c7', people: ['Ann', 'Bo'] },
  ],
  'state-2.sqlite': [
    { id: 5, game: 'trench-run', step: 87, events: 223, log: '8f4c6ebd7522', people: ['Ann', 'Bo'] },
    { id: 3, game: 'battle-monopoly', step: 164, events: 369, log: 'f8fa9e188f1f', people: ['Ann', 'Bo'] },
  ],
  'schema-5.sqlite': [
    { id: 5, game: 'trench-run', step: 87, events: 223, log: '801c2279bc6d', people: ['Ann', 'Bo'] },
    { id: 3, game: 'battle-monopoly', step: 164, events: 369, log: 'f8fa9e188f1f', people: ['Ann', 'Bo'] },
    { id: 6, game: 'dogfight', step: 32, events: 57, log: '460477e40408', people: ['Ann', 'Bo'] },
    { id: 7, game: 'scenario', step: 11, events: 24, log: 'f0c60e274208', people: ['Ann', 'Bo'] },
  ],
};

const newFixture = process.env.NEW_FIXTURE;
if (newFixture) it('writes a new fixture', () => writeFixture(newFixture, path.dirname(tempFile())), 900_000);

function computerWith(name: string): Computer {
  const home = new Computer();
  copyFixture(name, home.file);
  return home;
}

/** By scrolling back from this part. */
function wholeLog(branch: Branch, { from, events }: LogPart) {
  const earlier = from > 0 ? wholeLog(branch, branch.earlierLog(from)) : [];
  return [...earlier, ...events];
}

/** With nothing lifted, and without the rule that a note is given as it is read. */
function logAsWritten(branch: Branch) {
  const migrations = vi.spyOn(branch.origin.game, 'migrations', 'get').mockReturnValue([]);
  const { events } = branch.log();
  migrations.mockRestore();
  return events.map((event) => (event.type === TABLE_NOTE ? { ...event, rule: undefined } : event));
}

function playToTheEnd(home: Computer, id: number): void {
  const { match, origin } = home.open(id).game;
  home.game.reseat(seated(origin.game.id, null, null, origin.setup));
  while (!match.result && home.step < 3000) match.choose(botChoice(match, match.waiting[0]!, 'cadet'));
  expect(match.result?.ending).toBeTruthy();
  expect(home.restart(id).game.match.result).toEqual(match.result);
  expect(match.game.violations(home.game.match.position.state)).toEqual([]);
  storyOf(home.game);
}

it('has a fixture for every version of the schema, and of each game’s state', () => {
  expect(fs.readdirSync(FIXTURES).sort()).toEqual(Object.keys(EXPECTED).sort());
  const covered = Object.entries(EXPECTED).flatMap(([name, games]) => {
    const file = tempFile();
    copyFixture(name, file);
    const schema = withFile(file, (database) => database.pragma('user_version', { simple: true }));
    const store = openStore(file);
    const versionOf = (id: number) => store.read(id).steps.storedState(store.read(id).head).version;
    return games.flatMap(({ id, game }) => [`${game} in schema ${schema}`, `${game} state ${versionOf(id)}`]);
  });
  const upTo = (last: number) => Array.from({ length: last }, (_, place) => place + 1);
  const needed = GAMES.flatMap((game) => [
    ...upTo(SCHEMA_VERSION).map((version) => `${game} in schema ${version}`),
    ...upTo(gameById(game).version).map((version) => `${game} state ${version}`),
  ]);
  expect(needed.filter((version) => !covered.includes(version))).toEqual([]);
});

describe.each(Object.entries(EXPECTED))('%s', (name, games) => {
  it.each(games)('opens $game whole in mid-attack, replays it, and plays it to the end', ({ id, ...expected }) => {
    const home = computerWith(name).open(id);
    const { game: saved, store } = home;
    const { game, position } = saved.match;
    const [log, written] = [wholeLog(saved, saved.shownLog()), logAsWritten(saved)];
    expect({
      game: game.id,
      step: position.step,
      events: log.length,
      log: createHash('sha256').update(JSON.stringify(written)).digest('hex').slice(0, 12),
      people: everyoneIn(saved.holders),
    }).toEqual(expected);
    expect(log).toMatchObject(written.map(({ type, text }) => ({ type, text, rule: expect.stringMatching(/./) })));
    expect(log.filter((event) => !isTableEvent(event) && !game.formats.event.safeParse(event).success)).toEqual([]);
    expect([store.settings.pace, isMidAttack(position.state)]).toEqual(['fast', true]);

    const path = saved.path();
    for (const [place, step] of path.entries()) {
      const [state, sofar] = [saved.stateAt(step.id), wholeLog(saved, saved.recentLog(step))];
      expect([step.step, state.version, game.view(state, null).round]).toEqual([place, game.version, step.round]);
      expect(JSON.stringify(sofar)).toBe(JSON.stringify(log.slice(0, sofar.length)));
    }
    expect(saved.stateAt(path.at(-1)!.id)).toEqual(position.state);

    playToTheEnd(home, id);
    expect(home.store.log(id).slice(0, log.length)).toEqual(log);
  });

  it('is undone and played on, changes no stored step, and is still known in files from before and after', async () => {
    const [home, away] = [computerWith(name), new Computer()];
    for (const { id } of games) {
      const { campaignId } = home.open(id).game;
      const [before, steps] = [await exported(home, campaignId), rowsIn(home)[2]!];
      await imported(away, before);
      home.undo().undo().redo().redo().play(5).undo().play(2, 2);
      expect(rowsIn(home)[2]!.slice(0, steps.length)).toEqual(steps);
      expect((await imported(home, before)).added).toEqual(NOTHING);
      expect((await pass(home, away, campaignId)).added).toEqual({ ...NOTHING, playedOn: 1 });
    }
  });
});

it.each([0, 1])('keeps the branch and the save point of game %i in schema 2', (place) => {
  const home = computerWith('schema-2.sqlite');
  const { name, games } = home.store.campaigns.details(1);
  const { branches, savePoints } = games[place]!;
  expect([name, ...branches.map((branch) => branch.name)]).toEqual([
    'Thursdays 天行者',
    'Main line',
    'From Before the storm',
  ]);
  expect(home.loadSavePoint(savePoints[0]!.id).game.match.viewFor(null).round).toBe(savePoints[0]!.round);
  expect(home.open(branches[1]!.id).step).toBe(61);
  playToTheEnd(home, branches[1]!.id);
});

it('keeps the squads in schema 3', () => {
  expect(computerWith('schema-3.sqlite').store.squads.list()).toMatchObject([SWARM, ROGUES]);
});

it('keeps the scenario in schema 5', () => {
  const [{ scenario }] = computerWith('schema-5.sqlite').store.scenarios.list();
  expect(playableScenario(JSON.parse(scenario))).toMatchObject({ title: 'The Convoy', asteroids: { length: 2 } });
});
