import type { Command } from 'commander';
import type { Origin } from '@engine/match';
import { messageOf } from '@engine/refusal';
import { personSchema, type Holders, type Seat } from '@shared/play';
import { ownTitleIn } from '../games/registry';
import { SavedGames } from '../storage/saved-games';
import { LinePlayer } from '../transport/stdio';
import { seedOption } from './options';
import { latestUnfinished, withSaves, type Saves } from './saves';
import { gameCommand, gameFrom, untimedSetupFrom, type SetupFlags } from './setup';
import type { Terminal } from './terminal';

interface Flags extends SetupFlags {
  seed: number;
  db?: string;
}

/** Runs something on the game. A saved one is opened again after each repair of its file. */
type WithPlayer = (work: (player: LinePlayer) => object) => object | Promise<object>;

async function converse(withPlayer: WithPlayer, terminal: Terminal): Promise<void> {
  async function replyTo(line: string): Promise<object> {
    try {
      return await withPlayer((player) => player.take(line));
    } catch (error) {
      return { error: messageOf(error) };
    }
  }
  await terminal.reading(async (lines) => {
    if (!(await terminal.printJson(await withPlayer((player) => player.message)))) return;
    for await (const line of lines) {
      const reply = await replyTo(line);
      if (!(await terminal.printJson(reply)) || 'result' in reply) return;
    }
  });
}

/** A person is seated everywhere, so that the app can take the game up. */
function create(store: SavedGames, origin: Origin) {
  const seats = origin.game.seatsFor(origin.setup);
  // A squad's name can be longer than a person's.
  const nameFor = ({ id, label }: Seat) => personSchema.safeParse(label).data ?? id;
  const holders: Holders = Object.fromEntries(seats.map((seat) => [seat.id, { type: 'person', name: nameFor(seat) }]));
  return store.create(origin, holders);
}

function savedGame(saves: Saves, origin: Origin): WithPlayer {
  const id = latestUnfinished(saves, origin.game.id, ownTitleIn(origin.setup)) ?? create(saves.store(), origin).id;
  let open: { store: SavedGames; player: LinePlayer } | undefined;
  return (work) =>
    saves.repairing(() => {
      saves.tend();
      const store = saves.store();
      if (open?.store !== store) open = { store, player: new LinePlayer(store.open(id)) };
      return work(open.player);
    });
}

export function addPlay(program: Command, terminal: Terminal): void {
  gameCommand(program, 'play', [seedOption('the seed of a new game').default(1)])
    .description('play every seat from stdin, in JSON Lines')
    .option('--db <FILE>', 'save each choice to this file, and resume its latest unfinished game')
    .option('--json', 'changes nothing: the output is always JSON')
    .action(async (id: string | undefined, { seed, db, ...flags }: Flags) => {
      const game = gameFrom(id, flags);
      const origin = { game, setup: untimedSetupFrom(game, flags), seed };
      if (db !== undefined)
        return withSaves(terminal, db, 'writes', (saves) => converse(savedGame(saves, origin), terminal));
      const player = new LinePlayer(create(SavedGames.inMemory(), origin));
      return converse((work) => work(player), terminal);
    });
}
