import { isIP } from 'node:net';
import { InvalidArgumentError, type Command } from 'commander';
import { LEVELS, type Level, type SeatId } from '@shared/play';
import { eitherOf } from '@shared/words';
import { tunnelOrigin } from '../library/tunnel';
import { seedOption, wholeNumber } from './options';
import type { ServeFiles, ServeFlags } from './serving';
import { gameCommand, gameFrom } from './setup';
import type { Terminal } from './terminal';

const MAX_PORT = 65_535;

function address(text: string): string {
  if (text === 'localhost') return '127.0.0.1';
  // A link cannot hold an IPv6 address's zone.
  if (isIP(text) && !text.includes('%')) return text;
  throw new InvalidArgumentError("It must be one of this computer's IP addresses, or 0.0.0.0 for all of them.");
}

/** Repeatable. The seats are checked once the game is known. */
function computer(text: string, earlier?: Record<SeatId, Level>): Record<SeatId, Level> {
  const [, seat, name] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  const level = LEVELS.find((each) => each === name);
  if (!seat || !level) throw new InvalidArgumentError(`It must be a seat, "=", and ${eitherOf(LEVELS)}.`);
  return { ...earlier, [seat]: level };
}

export function addServe(program: Command, terminal: Terminal, files: ServeFiles): void {
  gameCommand(program, 'serve', [seedOption('the seed of a new game (default: dice that nobody can foresee)')])
    .description('host one table for browsers and programs, until it is stopped')
    .option('--computer <SEAT=LEVEL>', `give a seat to the computer, at ${eitherOf(LEVELS)}; repeatable`, computer)
    .option('--db <FILE>', 'save each choice to this file, and resume from it with the same link and tokens')
    .option('--next', "if the file's game is over, go on to another")
    .option('--host <ADDRESS>', 'listen on this address (default: the one that phones are likeliest to reach)', address)
    .option('--port <N>', 'listen on this port, or with 0 on any free one', wholeNumber(0, MAX_PORT))
    .option('--public-url <URL>', 'where guests reach this computer through a tunnel', tunnelOrigin)
    .option('--json', 'print the link and the seats as one line of JSON')
    .action(async (id: string | undefined, flags: ServeFlags) => {
      const game = gameFrom(id, flags);
      // No other command loads the server's libraries.
      const { serve } = await import('./serving');
      await serve(game, flags, terminal, files);
    });
}
