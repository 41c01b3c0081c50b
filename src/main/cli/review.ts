// `review`. It reads the saves into memory, so it leaves their file exactly as it was and waits for no lock.
import fs from 'node:fs';
import type { Command } from 'commander';
import { Refusal } from '@engine/refusal';
import type { Review } from '@shared/review';
import { BUDGETS } from '../review/work';
import { reviewer } from '../review/reviewer';
import { cannotOpenFile } from '../storage/failures';
import { isSavesFile, salvageTables } from '../storage/salvage/read-tables';
import { repairTables } from '../storage/salvage/repair-tables';
import { SavedGames } from '../storage/saved-games';
import { transcriptOf } from '../storage/transcript';
import { dbOption, wholeNumber } from './options';
import { Progress } from './progress';
import { reviewInLines } from './review-text';
import { findCampaign, savesFile } from './saves';
import type { Terminal } from './terminal';

interface Flags {
  db?: string;
  game?: number;
  branch?: string;
  quick?: boolean;
  json?: boolean;
}

/** As a shell reports a command that Ctrl-C has ended. */
const INTERRUPTED = 130;

function readSaves(file: string, terminal: Terminal): SavedGames {
  try {
    if (!fs.statSync(file, { throwIfNoEntry: false })?.size) throw new Refusal(`There are no saved games in ${file}.`);
    if (!isSavesFile(file)) throw new Error('it is not a file of saved games, or its start is damaged');
    const tables = salvageTables(file);
    if (tables.damaged.size > 0) for (const line of repairTables(tables, [])) terminal.warn(line);
    return new SavedGames(file, tables.sql);
  } catch (error) {
    throw error instanceof Refusal ? error : cannotOpenFile(file, error);
  }
}

function findBranch(store: SavedGames, wanted: string | undefined, { game: number, branch: name }: Flags): number {
  const campaign = wanted === undefined ? undefined : findCampaign(store, wanted);
  const games = campaign === undefined ? [] : store.campaigns.gameIds(campaign);
  const game = number === undefined ? undefined : games[number - 1];
  if (number !== undefined && game === undefined) throw new Refusal(`That campaign has no game ${number}.`);
  const id = store.latestFinished({ campaign, game, name });
  if (id !== undefined) return id;
  const what = name === undefined ? 'finished game' : `finished branch called "${name}"`;
  if (game !== undefined && name === undefined) throw new Refusal(`Game ${number} of that campaign is not over.`);
  throw new Refusal(`There is no ${what} in ${campaign === undefined ? store.file : 'that campaign'}.`);
}

function readGame(terminal: Terminal, campaign: string | undefined, flags: Flags) {
  if (flags.game !== undefined && campaign === undefined) throw new Refusal('--game needs a campaign to count in.');
  const store = readSaves(savesFile(flags.db), terminal);
  try {
    const branch = store.read(findBranch(store, campaign, flags));
    const { game } = branch.origin;
    return { game, transcript: transcriptOf(branch), result: game.result(branch.stateAt(branch.head)) };
  } finally {
    store.close();
  }
}

export function addReview(program: Command, terminal: Terminal, worker?: string): void {
  program
    .command('review')
    .description('review a finished game: the chances, the turning points and a debrief')
    .argument('[CAMPAIGN]', 'keep to the campaign with this number or name')
    .addOption(dbOption())
    .option('--game <N>', "the campaign's Nth game, in place of the latest finished", wholeNumber(1, 1_000_000))
    .option('--branch <NAME>', 'keep to branches with this name')
    .option('--quick', 'search very little, for rough figures at once')
    .option('--json', 'print one line of JSON')
    .action(async (campaign: string | undefined, flags: Flags) => {
      const { game, transcript, result } = readGame(terminal, campaign, flags);
      const stop = new AbortController();
      terminal.onStop(() => stop.abort());
      const progress = terminal.isWatched ? new Progress(terminal.stderr, 1, 'Reviewing') : undefined;
      const run = reviewer(worker, BUDGETS[flags.quick ? 'quick' : 'usual']);
      let review: Review;
      try {
        review = await run(transcript, (done) => progress?.reach(done), stop.signal).finally(() => progress?.stop());
      } catch (error) {
        if (!stop.signal.aborted) throw error;
        terminal.status = INTERRUPTED;
        return terminal.warn('The review was stopped.');
      }
      if (flags.json) await terminal.printJson({ game: game.id, result, ...review });
      else await terminal.print(reviewInLines(game.shortTitle, result, review).join('\n'));
    });
}
