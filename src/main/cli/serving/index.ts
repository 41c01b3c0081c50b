// What `serve` does: the app's host with no window, and nobody at it.
import fs from 'node:fs';
import { styleText } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import type { Game } from '@engine/game';
import type { Place } from '@shared/protocol/party';
import { botThread } from '../../host/bot-thread';
import { thinkAbout, type Think } from '../../host/bots';
import { SavedGames } from '../../storage/saved-games';
import { withSaves } from '../saves';
import { oneLine, type Terminal } from '../terminal';
import { listenFor, type AddressFlags } from './listening';
import { checkComputers, chooseGame, wishFrom, type GameFlags } from './choosing';
import { UnattendedTable, type ServedSaves } from './table';

export interface ServeFlags extends GameFlags, AddressFlags {
  db?: string;
  json?: true;
}

export interface ServeFiles {
  /** The folder that holds the guests' page. */
  page: string;
  botWorker?: string;
}

function invitation(url: string, places: Place[], isColourful: boolean): string {
  // The code is drawn light on dark, whatever the terminal's own colours.
  const painted = (row: string) =>
    isColourful ? styleText(['whiteBright', 'bgBlack'], row, { validateStream: false }) : row;
  const code = renderUnicodeCompact(url, { border: 2 }).split('\n').map(painted);
  const width = Math.max(...places.map(({ id }) => id.length));
  const seats = places.map(({ id, label, heldBy, name }) => {
    const holder = heldBy === 'nobody' ? 'free' : (name ?? 'the computer');
    return `  ${id.padEnd(width)}  ${oneLine(`${label}: ${holder}`)}`;
  });
  const waiting = places.some(({ heldBy }) => heldBy === 'nobody') ? 'Play starts once every seat is taken. ' : '';
  return [url, '', ...code, '', ...seats, '', `${waiting}Ctrl-C stops the table.`].join('\n');
}

export async function serve(game: Game, flags: ServeFlags, terminal: Terminal, files: ServeFiles): Promise<void> {
  const { db } = flags;
  const wish = wishFrom(game, flags);
  // With nothing to resume, a mistake is found before a file is made.
  if (db === undefined || !fs.existsSync(db)) checkComputers(game.seatsFor(wish.setup), wish.computers);

  async function host(saves: ServedSaves): Promise<void> {
    const chosen = chooseGame(saves, game, wish, flags);
    const thread = files.botWorker === undefined ? null : botThread(files.botWorker);
    const think: Think = thread ?? (async (request) => thinkAbout(request));
    const table = new UnattendedTable(saves, think, (message) => terminal.warn(message));
    const { url, close } = await listenFor(table.host, files.page, flags, terminal);
    try {
      terminal.onStop(() => table.stop());
      // Nothing is awaited before this, so the first guest to return finds their seat.
      table.start(game, chosen);
      const places = table.host.party.gathering?.places ?? [];
      const seats = places.map(({ id, side, faction, label }) => ({ id, side, faction, label }));
      const printed = flags.json
        ? terminal.printJson({ url, seats })
        : terminal.print(invitation(url, places, terminal.isColourful));
      await Promise.all([printed, table.stopped]);
    } finally {
      table.stop();
      await close();
      thread?.rest();
    }
  }

  if (db !== undefined) return withSaves(terminal, db, 'writes', host);
  const store = SavedGames.inMemory();
  await host({ store: () => store, tend() {}, repair() {} }).finally(() => store.close());
}
