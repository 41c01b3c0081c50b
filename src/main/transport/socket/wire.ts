// Watches what passes on one WebSocket, before anything parses it.
import { TOO_LARGE } from '@shared/protocol/party';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Socket } from 'socket.io';
import type { Limits } from './limits';

export type Wire = Socket['conn'];

interface Packet {
  type: string;
  data?: unknown;
}

/** How long a last message has to get out, in milliseconds. */
const FAREWELL = 1000;

/** Socket.IO's packets begin with their type. One handshake comes first, then events and a goodbye. */
const [FIRST, LATER] = [/^0/, /^[12]/];

/** The other end need not agree to close. */
export function hangUp(wire: Wire): void {
  wire.close();
  setTimeout(() => wire.request.socket.destroy(), FAREWELL).unref();
}

function isDeeperThan(limit: number, json: string): boolean {
  for (let at = 0, depth = 0, isQuoted = false; at < json.length; at++) {
    const letter = json[at];
    if (letter === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += letter === '\\' ? 1 : 0;
    else if (letter === ']' || letter === '}') depth--;
    else if ((letter === '[' || letter === '{') && ++depth > limit) return true;
  }
  return false;
}

function whyUnfit(data: unknown, form: RegExp, { messageBytes, depth }: Limits): string | null {
  if (typeof data === 'string' && Buffer.byteLength(data) > messageBytes) return TOO_LARGE;
  if (typeof data !== 'string' || !form.test(data)) return 'The host takes one handshake, and then only calls in JSON.';
  return isDeeperThan(depth, data) ? `A message to the host can be nested at most ${depth} deep.` : null;
}

/** `onBreach` must close the connection at once, so that the message is not read. */
export function watchWire(wire: Wire, limits: Limits, onBreach: (why: string) => void): void {
  const { socket } = wire.request;
  const { messagesASecond, bytesASecond, unsentBytes } = limits;
  let form = FIRST;
  let unsent = 0;

  const breach = (why: string) => wire.readyState === 'open' && onBreach(why);
  function perSecond(points: number, what: string) {
    const limiter = new RateLimiterMemory({ points, duration: 1 });
    const why = `A device can send the host at most ${what} a second.`;
    return (count: number) => void limiter.consume('', count).catch(() => breach(why));
  }
  const countMessages = perSecond(messagesASecond, `${messagesASecond} messages`);
  const countBytes = perSecond(bytesASecond, `${bytesASecond / 1000} kB`);

  socket.on('data', ({ length }: Buffer) => countBytes(length));
  wire.on('packet', ({ type, data }: Packet) => {
    countMessages(1);
    if (type !== 'message') return;
    const why = whyUnfit(data, form, limits);
    form = LATER;
    if (why) breach(why);
  });

  wire.on('flush', () => (unsent = 0));
  wire.on('packetCreate', ({ data }: Packet) => {
    unsent += typeof data === 'string' ? data.length : 0;
    // While the network takes all that it is given, the wait is the host's own.
    if (unsent > unsentBytes && socket.writableLength > 0) socket.destroy();
  });
  wire.once('close', () => hangUp(wire));
}
