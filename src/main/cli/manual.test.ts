// Every command that the README and the docs show.
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { imperial, rebel } from '../games/x-wing/testing/custom-tables';
import { writeXws, writeXwsContainer } from '../games/x-wing/squads/xws';
import { FIXTURE } from '../storage/sharing/testing/files';
import { holdersOf, openStore, originOf, tempFile } from '../storage/testing/files';
import { computers, seated, serving } from './testing/hosting';
import { runWith, stubHome } from './testing/streams';

const [README, ...DOCS] = ['README.md', ...fs.globSync('docs/*/*.md')].map((file) => fs.readFileSync(file, 'utf8'));
const CLI = /(?:npm run (?:-s )?cli --|(?:^ *|`|npx )yavin-tabletop) ([a-z][\w-]*|--help)(?![.\w-])([^`\n#>]*)/gm;
/** A table of results gives the flags of each row for the `simulate` command above it. */
const ROW = /^\| `(--games [^`]*)`/gm;

function commandsIn(page: string): string[] {
  const shown = [...page.matchAll(CLI)].map(({ 1: name, 2: rest, index }) => ({
    line: `${name}${rest}`.trim(),
    index,
  }));
  const rows = [...page.matchAll(ROW)]
    .filter(([, flags]) => /\d/.test(flags))
    .map(({ 1: flags, index }) => `${shown.findLast((above) => above.index < index)!.line} ${flags}`);
  return [...shown.map(({ line }) => line), ...rows];
}

/** The README's commands run as they stand. In the docs, one game stands for many. */
const quick = (line: string) =>
  line.startsWith('simulate') ? `${line.replace(/ --games \d+/, '').replace('my-game', 'trench-run')} --games 1` : line;
const COMMANDS = [...new Set([...commandsIn(README), ...DOCS.flatMap(commandsIn).map(quick)])];

describe('the command line', () => {
  const RED = rebel('lukeskywalker protontorpedoes');
  let folder: string;

  beforeEach(() => {
    folder = path.dirname(tempFile());
    stubHome(folder);
    fs.writeFileSync(path.join(folder, 'red.xws'), writeXws(RED));
    fs.writeFileSync(path.join(folder, 'black.xws'), writeXws(imperial('darthvader')));
    fs.writeFileSync(path.join(folder, 'tournament.xws'), writeXwsContainer([RED, RED]));
  });

  /** The campaign that the examples name, in the app's own saves. */
  async function giveCampaign(isOver = false) {
    const [db, file] = [path.join(folder, 'source.sqlite'), path.join(folder, 'source.yavin')];
    const store = openStore(db);
    const campaign = store.campaigns.create('Friday nights', []);
    const { match } = store.create(originOf(1), holdersOf('Ann', null), { campaign });
    if (isOver) match.intervene('luke', 'concede:rebels');
    store.close();
    await runWith(['export', '1', file, '--db', db]);
    await runWith(['import', file]);
    if (isOver) await runWith(['import', file, '--db', path.join(folder, 'games.sqlite')]);
  }

  /** A table of its own stands for the example's, with the computer in the seats that the example leaves. */
  async function runJoin([, , ...flags]: string[]) {
    const seats = ['luke', 'vader', 'han', 'boba'];
    const others = seats.filter((seat) => !flags.includes(seat) && !(flags.includes('--token') && seat === 'luke'));
    const { url } = await serving('battle-monopoly', '--set', 'roundLimit=1', ...computers(...others));
    if (flags.includes('--token')) flags[flags.indexOf('--token') + 1] = (await seated(url, 'Ada', 'luke')).token;
    return runWith(['join', url, ...flags]);
  }

  async function runExample(args: string[]) {
    if (args[0] === 'serve') return (await serving(...args.slice(1), '--port', '0')).stop();
    return args[0] === 'join' ? runJoin(args) : runWith(args);
  }

  it("is shown with each of its commands, and with the README's example", async () => {
    const names = [...(await runWith(['--help'])).stdout.matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
    expect(names.filter((name) => !COMMANDS.some((line) => line.startsWith(name)))).toEqual([]);
    expect(commandsIn(README)).not.toEqual([]);
  });

  it.each(COMMANDS)('%s', async (line) => {
    const words = line.match(/"[^"]*"|\S+/g)!.map((word) => word.replaceAll('"', ''));
    const args = words.map((word) => (/^[\w-]+\.[a-z]+$/.test(word) ? path.join(folder, word) : word));
    if (args[0] === 'import')
      fs.copyFileSync(
        FIXTURE,
        args.find((arg) => arg.endsWith('.yavin'))!,
      );
    if (['campaigns', 'export'].includes(args[0])) await giveCampaign();
    if (args[0] === 'review') await giveCampaign(true);
    const { status, stdout, stderr } = await runExample(args);
    expect(status, stderr).toBe(0);
    expect(stdout).not.toBe('');
  });
});

it('shows only npm scripts that exist', () => {
  const { scripts } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  // A table may go on with bare names, as in `npm run lint`, `typecheck`.
  const shown = [...[README, ...DOCS].join('\n').matchAll(/npm run (?:-s )?([\w:-]+)((?:`, `[a-z][\w:-]*(?=`))*)/g)];
  const names = shown.flatMap(([, first, more]) => (first + more).split('`, `'));
  expect(names).toContain('typecheck');
  expect(names.filter((name) => !(name in scripts))).toEqual([]);
});
