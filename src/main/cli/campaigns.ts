// `campaigns`, `export` and `import`.
import fs from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { Refusal } from '@engine/refusal';
import { importInWords } from '@shared/campaigns';
import { count } from '@shared/words';
import { exportCampaign, importFile } from '../storage/sharing/sharing';
import { dbOption } from './options';
import { findCampaign, withSaves } from './saves';
import { oneLine, type Terminal } from './terminal';

interface Flags {
  db?: string;
  json?: boolean;
  force?: boolean;
  copy?: boolean;
}

export function addCampaignCommands(program: Command, terminal: Terminal): void {
  const command = (name: string, description: string) =>
    program.command(name).description(description).addOption(dbOption()).option('--json', 'print one line of JSON');
  const report = ({ json }: Flags, value: unknown, lines: string[]) =>
    terminal.print(json ? JSON.stringify(value) : lines.map(oneLine).join('\n'));

  command('campaigns', 'list the campaigns').action((flags: Flags) =>
    withSaves(terminal, flags.db, 'lists', async ({ store }) => {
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
      withSaves(terminal, flags.db, 'reads', async ({ store, lost }) => {
        const [id, file] = [findCampaign(store(), wanted), path.resolve(target)];
        if (fs.existsSync(file) && !flags.force)
          throw new Refusal(`${file} already exists. Add --force to replace it.`);
        const leftOut = await exportCampaign(store(), id, file);
        await report(flags, { id, file, leftOut }, [`Exported to ${file}`]);
        for (const sentence of leftOut) terminal.fail(sentence);
        if (lost.length > 0) terminal.fail('The export lacks whatever the saves have just lost.');
      }),
    );

  command('import', 'add the campaign in a file, or bring it up to date if it is here already')
    .argument('<FILE>', 'a campaign file')
    .option('--copy', 'add it as a separate campaign, even if it is here already')
    .action((file: string, flags: Flags) =>
      withSaves(terminal, flags.db, 'writes', async ({ store }) => {
        // A file that is refused leaves no empty database behind.
        const imported = await importFile(store, path.resolve(file), { asCopy: flags.copy });
        const { id, name, isNew, added } = imported;
        const games = store().campaigns.gameIds(id).length;
        await report(flags, { id, name, games, isNew, added }, [
          isNew
            ? `Imported as campaign ${id}, with ${count(games, 'game')}: ${name}`
            : `Campaign ${id}: ${importInWords(imported)}`,
        ]);
      }),
    );
}
