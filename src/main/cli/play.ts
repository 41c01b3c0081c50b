import path from 'node:path';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { z } from 'zod';
import { Match, type Origin } from '@engine/match';
import { Refusal, messageOf, parseOrRefuse } from '@engine/refusal';
import { personSchema, type Holders, type Seat } from '@shared/play';
import { gameById } from '../games/registry';
import { SavedGames } from '../storage/saved-games';
import { seedOption } from './options';
import { gameCommand, setupFrom, type SetupFlags } from './setup';
import type { Terminal } from './terminal';

interface Flags extends SetupFlags {
  seed: number;
  db?: string;
}

const lineSchema = z.strictObject({ choose: z.string(), payload: z.unknown().optional() });

function messageFor(match: Match): object {
  const { step, events } = match.position;
  const [decision] = match.waiting;
  return decision
    ? { step, events, view: match.viewFor(decision.seat), decision }
    : { step, events, view: match.viewFor(null), result: match.result };
}

function readLine(line: string): z.infer<typeof lineSchema> {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    throw new Refusal('That line is not JSON. Send {"choose": "OPTION ID"}.');
  }
  return parseOrRefuse(lineSchema, json, 'That line');
}

function replyTo(match: Match, line: string): object {
  try {
    const { choose, payload } = readLine(line);
    const [decision] = match.waiting;
    match.choose({
      seat: decision?.seat,
      decision: decision?.id,
      option: choose,
      ...(payload !== undefined && { payload }),
    });
  } catch (error) {
    return { error: messageOf(error) };
  }
  return messageFor(match);
}

async function converse(match: Match, terminal: Terminal): Promise<void> {
  const send = (message: object) => terminal.print(JSON.stringify(message));
  try {
    if (!(await send(messageFor(match)))) return;
    for await (const raw of createInterface({ input: terminal.input, crlfDelay: Infinity })) {
      // Trimming also drops a byte order mark.
      const line = raw.trim();
      if (line === '') continue;
      if (!(await send(replyTo(match, line))) || match.result) return;
    }
  } finally {
    // An open stdin would keep the process alive.
    terminal.input.destroy();
  }
}

function resumeOrCreate(saves: SavedGames, origin: Origin): Match {
  const unfinished = saves.latestUnfinished(origin.game.id);
  if (unfinished) return saves.open(unfinished.id).match;
  const seats = origin.game.seatsFor(origin.setup);
  // A squad's name can be longer than a person's.
  const nameFor = ({ id, label }: Seat) => personSchema.safeParse(label).data ?? id;
  const holders: Holders = Object.fromEntries(seats.map((seat) => [seat.id, { type: 'person', name: nameFor(seat) }]));
  return saves.create(origin, holders).match;
}

export function addPlay(program: Command, terminal: Terminal): void {
  gameCommand(program, 'play', [seedOption('the seed of a new game')])
    .description('play every seat from stdin, in JSON Lines')
    .option('--db <FILE>', 'save each choice to this file, and resume its latest unfinished game')
    .option('--json', 'changes nothing: the output is always JSON')
    .action(async (id: string, { seed, db, ...flags }: Flags) => {
      const game = gameById(id);
      const origin = { game, setup: setupFrom(game, flags), seed };
      // SQLite would take an empty name or ":memory:" for a database that is never kept.
      const saves = db === undefined ? null : new SavedGames(path.resolve(db));
      try {
        await converse(saves ? resumeOrCreate(saves, origin) : new Match(origin), terminal);
      } finally {
        saves?.close();
      }
    });
}
