import { Command, CommanderError } from 'commander';
import { messageOf } from '@engine/refusal';
import { addCampaignCommands } from './campaigns';
import { addJoin } from './join';
import { addOdds } from './odds';
import { addPlay } from './play';
import { addReview } from './review';
import { addScenarios } from './scenarios';
import { addServe } from './serve';
import type { ServeFiles } from './serving';
import { addSimulate } from './simulate';
import { addSquad } from './squad';
import { Terminal, type Streams } from './terminal';

/** What the build makes. Without a worker, its work is done on this thread. */
export interface Built extends ServeFiles {
  simulationWorker?: string;
}

/** Runs one command and gives its exit status. */
export async function run(args: string[], streams: Streams, built: Built): Promise<number> {
  const terminal = new Terminal(streams);
  const program = new Command('yavin-tabletop')
    .description('Plays Yavin Tabletop games without a window. From a checkout, use `npm run -s cli --`.')
    .helpCommand(false)
    .exitOverride()
    // Commander's own complaints can run to many lines, so they are caught and reported below.
    .configureOutput({ writeOut: (text) => streams.stdout.write(text), writeErr: () => undefined });
  addSimulate(program, terminal, built.simulationWorker);
  addPlay(program, terminal);
  addServe(program, terminal, built);
  addJoin(program, terminal);
  addCampaignCommands(program, terminal);
  addReview(program, terminal, built.botWorker);
  addOdds(program, terminal);
  addSquad(program, terminal);
  addScenarios(program, terminal);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) terminal.fail(`error: ${messageOf(error)}`);
    else if (error.exitCode === 0) return 0;
    else if (error.code !== 'commander.help') terminal.fail(error.message);
    else terminal.fail(`error: Name a command: ${program.commands.map((command) => command.name()).join(', ')}.`);
  }
  return terminal.status;
}
