import { Option, type Command } from 'commander';
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { personSchema } from '@shared/play';
import { wholeNumber } from './options';
import type { Terminal } from './terminal';

interface Flags {
  name?: string;
  seat?: string[];
  token?: string;
  watch?: true;
  patience: number;
}

const PATIENCE = { usual: 30, most: 86_400 };

/** The link is not quoted back, since its key is a secret. */
function readLink(link: string): { origin: string; key: string } {
  const url = URL.parse(link);
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw new Refusal("That is not a table's link, which starts with http:// or https://.");
  if (!url.hash) throw new Refusal('That link has no key. Give all of it, with the part after "#".');
  return { origin: url.origin, key: url.hash.slice(1) };
}

export function addJoin(program: Command, terminal: Terminal): void {
  program
    .command('join')
    .description("play seats at someone's table from stdin, or watch it, in JSON Lines")
    .argument('<URL>', "the table's link")
    .option('--name <NAME>', 'what the others see you called')
    .option('--seat <ID...>', 'the seats to take; repeatable')
    .option('--token <TOKEN>', 'retake the seats of an earlier join')
    .addOption(new Option('--watch', 'take no seat, and print each update').conflicts(['seat', 'token']))
    .addOption(
      new Option('--patience <SECONDS>', 'how long to wait for a host that has gone away')
        .argParser(wholeNumber(0, PATIENCE.most))
        .default(PATIENCE.usual),
    )
    .option('--json', 'changes nothing: the output is always JSON')
    .action(async (link: string, { seat = [], watch, token, patience, ...flags }: Flags) => {
      const name = parseOrRefuse(personSchema.optional(), flags.name, 'That name');
      const arrival = { ...readLink(link), name, token, patience };
      if (!watch && token === undefined && (name === undefined || seat.length === 0))
        throw new Refusal('Give --name and --seat to play, --token to return, or --watch.');
      const print = (message: object) => terminal.printJson(message);
      // No other command loads the socket's library.
      const guest = await import('../transport/program');
      if (watch) return guest.watch(arrival, print);
      return terminal.reading((lines) => guest.playSeats(arrival, seat, lines, print));
    });
}
