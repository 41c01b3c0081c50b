// A host with a real saves file, and beside it the floor: a bare Socket.IO server that commits one row for each echo.
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { Server } from 'socket.io';
import { gameById } from '../../src/main/games/registry';
import { listen } from '../../src/main/transport/socket/server';
import { FIRST_SEED } from '../games';
import { connect } from '../saves';

export interface Hosted {
  port: number;
  key: string;
  echoPort: number;
}

const [folder = '', id = ''] = process.argv.slice(2);
const address = '127.0.0.1';
const { saves, host } = connect(folder);
const game = gameById(id);
const setup = game.defaultSetup(8);
const seats = game.seatsFor(setup);
const holders = Object.fromEntries(seats.map(({ id: seat }) => [seat, { type: 'person', name: seat } as const]));
host.play(saves.store.create({ game, setup, seed: FIRST_SEED }, holders), () => new Promise(() => undefined));
host.party.share(true);
for (const seat of seats) host.party.unseat(seat.id);
const { port } = await listen(host, path.resolve('out/renderer'), { address, port: 0, publicUrl: null });

const database = new Sqlite(path.join(folder, 'echo.sqlite'));
for (const name of ['page_size', 'journal_mode', 'synchronous'])
  database.pragma(`${name} = ${String(saves.store.sql.database.pragma(name, { simple: true }))}`);
const insert = database.exec('CREATE TABLE steps (choice TEXT)').prepare('INSERT INTO steps VALUES (?)');
const echo = http.createServer().listen(0, address);
await once(echo, 'listening');
new Server(echo, { transports: ['websocket'] }).on('connection', (socket) =>
  socket.on('echo', (choice: unknown, answer: (choice: unknown) => void) => {
    insert.run(JSON.stringify(choice));
    answer(choice);
  }),
);

/** The milliseconds that all of this process's threads have worked. */
function timeSpent(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

process.on('message', () => process.send?.(timeSpent())).on('disconnect', () => process.exit());
process.send?.({ port, key: host.party.book.key, echoPort: (echo.address() as AddressInfo).port } satisfies Hosted);
