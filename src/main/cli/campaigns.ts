// `campaigns`, `export` and `import`.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Option, type Command } from 'commander';
import { Refusal } from '@engine/refusal';
import { count } from '@shared/words';
import { causeOf } from '../storage/failures';
import { SavedGames } from '../storage/saved-games';
import { SAVES_FILE, SavesFolder } from '../storage/saves-folder';
import { exportCampaign, importFile } from '../storage/sharing/sharing';
import { oneLine, type Terminal } from './terminal';

interface Flags {
  db?: string;
  json?: boolean;
  force?: boolean;
}

/** Where Electron keeps the app's data. The command line runs without Electron's API, so it cannot ask. */
function appFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  const bases: Record<string, string | undefined> = {
    win32: APPDATA,
    darwin: path.join(os.homedir(), 'Library/Application Support'),
    linux: XDG_CONFIG_HOME,
  };
  return path.join(bases[process.platform] || path.join(os.homedir(), '.config'), 'Yavin Tabletop');
}

const dbOption = () => new Option('--db <FILE>', "the saved games (default: the app's own)");

async function withStore<T>(
  { db }: Flags,
  access: 'reads' | 'writes',
  use: (store: () => SavedGames) => Promise<T>,
): Promise<T> {
  const file = path.resolve(db ?? path.join(appFolder(), SAVES_FILE));
  if (access === 'reads' && !fs.existsSync(file)) throw new Refusal(`There are no saved games in ${file}.`);
  // The app's folder refuses to start a new file while a backup of a lost one is waiting.
  const folder = db === undefined ? new SavesFolder(appFolder()) : null;
  const opened: SavedGames[] = [];
  try {
    return await use(() => folder?.store ?? (opened[0] ??= new SavedGames(file)));
  } catch (error) {
    throw error instanceof Refusal ? error : new Error(`${file}: ${causeOf(error)}.`, { cause: error });
  } finally {
    folder?.release();
    opened[0]?.close();
  }
}

function findCampaign({ campaigns, sql }: SavedGames, wanted: string): number {
  // A name can be a number too, such as a year.
  if (sql.get('SELECT 1 FROM campaigns WHERE CAST(id AS TEXT) = ?', wanted)) return Number(wanted);
  const [id, ...others] = campaigns.named(wanted);
  if (id === undefined) throw new Refusal(`There is no campaign with the number or name "${wanted}".`);
  if (others.length > 0)
    throw new Refusal(`Several campaigns have that name. Give a number: ${[id, ...others].join(', ')}.`);
  return id;
}

export function addCampaignCommands(program: Command, terminal: Terminal): void {
  const command = (name: string, description: string) =>
    program.command(name).description(description).addOption(dbOption()).option('--json', 'print one line of JSON');
  const report = ({ json }: Flags, value: unknown, lines: string[]) =>
    terminal.print(json ? JSON.stringify(value) : lines.map(oneLine).join('\n'));

  command('campaigns', 'list the campaigns').action((flags: Flags) =>
    withStore(flags, 'reads', async (store) => {
      const campaigns = store()
        .campaigns.list({ size: -1 })
        .campaigns.map(({ id, name, people, games, playedAt }) => ({ id, name, people, games, playedAt }));
      const lines = campaigns.map(
        ({ id, name, games, playedAt }) => `${id}  ${playedAt.slice(0, 10)}  ${count(games, 'game')}  ${name}`,
      );
      await report(flags, { campaigns }, lines.length > 0 ? lines : ['There are no campaigns.']);
    }),
  );

  command('export', 'write a campaign to one file')
    .argument('<CAMPAIGN>', 'its number or its name')
    .argument('<FILE>', 'the file to write')
    .option('--force', 'replace the file if it exists')
    .action((wanted: string, target: string, flags: Flags) =>
      withStore(flags, 'reads', async (store) => {
        const [id, file] = [findCampaign(store(), wanted), path.resolve(target)];
        if (fs.existsSync(file) && !flags.force)
          throw new Refusal(`${file} already exists. Add --force to replace it.`);
        const leftOut = await exportCampaign(store(), id, file);
        await report(flags, { id, file, leftOut }, [`Exported to ${file}`]);
        for (const sentence of leftOut) terminal.fail(sentence);
      }),
    );

  command('import', 'add the campaign in a file, as a new one')
    .argument('<FILE>', 'a campaign file')
    .action((file: string, flags: Flags) =>
      withStore(flags, 'writes', async (store) => {
        // A file that is refused leaves no empty database behind.
        const id = await importFile(store, path.resolve(file));
        const { name, games } = store().campaigns.details(id);
        await report(flags, { id, name, games: games.length }, [
          `Imported as campaign ${id}, with ${count(games.length, 'game')}: ${name}`,
        ]);
      }),
    );
}
