// Guests who are sent all that a browser is, and who show each update at once.
import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import type { Socket } from 'node:net';
import path from 'node:path';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Method, Reply, Request } from '@shared/protocol/messages';
import { openLink, type Link } from '@shared/protocol/link';
import { newToken } from '@shared/protocol/party';
import { cursorOf, type Update } from '@shared/protocol/table';
import type { Hosted } from './host-process';

/** With no message for this many milliseconds, everyone has been told. */
const QUIET_MS = 12;
const MOST_WAITS = 500;

export async function startHost(folder: string, game: string) {
  // run.mjs builds it beside the benches.
  const child = fork(path.join(import.meta.dirname, 'guests-host.mjs'), [
    fs.mkdtempSync(path.join(folder, game)),
    game,
  ]);
  const next = async <Value>() => (await once(child, 'message', { signal: AbortSignal.timeout(60_000) }))[0] as Value;
  return { ...(await next<Hosted>()), timeSpent: () => (child.send('time'), next<number>()), stop: () => child.kill() };
}

export class Guest {
  update: Update | undefined;
  /** What each update took on the wire, with whatever small messages came just before it. */
  readonly updateBytes: number[] = [];
  heardAt = 0;
  /** When the host last said that a choice was on disk. */
  savedAt = 0;
  updatedAt = 0;
  readonly isOnline: Promise<void>;
  private readonly link: Link;
  private readonly replies = new Map<string, (reply: Reply<unknown>) => void>();

  /** One at a time, so that each knows which socket is its own. */
  constructor({ port, key }: Hosted) {
    const online = Promise.withResolvers<void>();
    let [socket, counted]: [Socket | undefined, number] = [undefined, 0];
    const onSocket = (opened: unknown) => (socket ??= (opened as { socket: Socket }).socket);
    subscribe('net.client.socket', onSocket);
    this.isOnline = online.promise.finally(() => unsubscribe('net.client.socket', onSocket));
    const pass = { key, token: newToken(), isNew: true, isProgram: false };
    this.link = openLink(`http://127.0.0.1:${port}`, pass, {
      onOnline: online.resolve,
      onOffline: () => online.reject(new Error('The host cannot be reached.')),
      onTurnedAway({ message }) {
        throw new Error(message);
      },
      onMessage: (message) => {
        this.heardAt = performance.now();
        if (message.type === 'saved') this.savedAt = this.heardAt;
        if (message.type === 'reply') this.replies.get(message.id)?.(message.reply);
        if (!('update' in message)) return;
        [this.update, this.updatedAt] = [message.update, this.heardAt];
        if (message.type === 'update') this.updateBytes.push(socket!.bytesRead - counted);
        counted = socket!.bytesRead;
        // A page says so once it has drawn the update.
        setTimeout(() => void this.call('shown', { cursor: cursorOf(message.update), isHidden: false }));
      },
    });
  }

  async call<M extends Method>(method: M, params: Request<M>): Promise<void> {
    const id = randomUUID();
    const reply = await new Promise<Reply<unknown>>((resolve) => {
      this.replies.set(id, resolve);
      this.link.send({ id, method, params, epoch: this.update?.epoch });
    });
    this.replies.delete(id);
    if (!reply.ok) throw new Error(`${method}: ${reply.message}`);
  }

  leave(): void {
    this.link.close();
  }
}

/** With no seat, they watch. */
export async function arrive(hosted: Hosted, seat?: string): Promise<Guest> {
  const guest = new Guest(hosted);
  await guest.isOnline;
  await guest.call('takeSeats', seat ? { name: seat, seats: [seat] } : { seats: [] });
  await guest.call('join', {});
  return guest;
}

export async function untilQuiet(guests: Guest[]): Promise<void> {
  for (let waits = 0; waits < MOST_WAITS; waits++) {
    await sleep(QUIET_MS);
    if (guests.every(({ heardAt }) => performance.now() - heardAt >= QUIET_MS)) return;
  }
  throw new Error('The host never fell quiet.');
}
