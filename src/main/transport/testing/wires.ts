// The bytes that pass between a guest and the host, on the loopback address.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import path from 'node:path';
import zlib from 'node:zlib';
import type { Handshake } from '@shared/protocol/party';
import { onTestFinished } from 'vitest';
import { until } from './devices';

const LOOPBACK = '127.0.0.1';
const FLUSH = Buffer.from([0, 0, 0xff, 0xff]);
const [TEXT, CLOSE, IS_LAST, IS_DEFLATED] = [1, 8, 0x80, 0x40];

export const SOCKET_PATH = '/socket.io/?EIO=4&transport=websocket';

/** What a build leaves, in small. */
export const BUILT = {
  'guest.html': `<meta content="connect-src 'self' data:"><script src="./assets/guest-a1.js"></script>`,
  'assets/guest-a1.js': `import("./table-b2.js");${' '.repeat(2000)}`,
  'assets/table-b2.js': 'new URL("ship-c3.svg", import.meta.url)',
  'assets/ship-c3.svg': '<svg/>',
  'assets/index-d4.js': "the host's own",
  'assets/.hidden': 'hidden',
  'index.html': '<script src="./assets/index-d4.js"></script>',
  'licences.json': '[]',
};

export function build(folder: string): void {
  fs.mkdirSync(path.join(folder, 'assets'), { recursive: true });
  for (const [name, text] of Object.entries(BUILT)) fs.writeFileSync(path.join(folder, name), text);
}

/** The path goes as it is written. */
export async function fetchFrom(port: number, url: string, headers = {}, method = 'GET') {
  const request = http.request({ host: LOOPBACK, port, path: url, headers, method, agent: false }).end();
  const [response] = (await once(request, 'response')) as [http.IncomingMessage];
  const bytes = Buffer.concat(await response.toArray());
  const body = String(response.headers['content-encoding'] === 'gzip' ? zlib.gunzipSync(bytes) : bytes);
  return { status: response.statusCode, headers: response.headers, body };
}

/** Reads all that the host sends on one WebSocket: the head of its answer, and then each frame, inflated. */
class Transcript {
  readonly texts: string[] = [];
  closeCode: number | null = null;
  private unread = Buffer.alloc(0);
  private window = Buffer.alloc(0);

  add(bytes: Buffer): void {
    this.unread = Buffer.concat([this.unread, bytes]);
    if (this.texts.length === 0) {
      const end = this.unread.indexOf('\r\n\r\n');
      if (end < 0) return;
      this.texts.push(String(this.take(this.unread.includes('HTTP/1.1 101') ? end + 4 : Infinity)));
    }
    while (this.readFrame());
  }

  private take(count: number): Buffer {
    const taken = this.unread.subarray(0, count);
    this.unread = this.unread.subarray(count);
    return taken;
  }

  private readFrame(): boolean {
    const [flags = 0, short = 0] = this.unread;
    const start = short < 126 ? 2 : short === 126 ? 4 : 10;
    if (this.unread.length < start) return false;
    const length = start === 2 ? short : start === 4 ? this.unread.readUInt16BE(2) : this.unread.readUInt32BE(6);
    if (this.unread.length < start + length) return false;
    let payload = this.take(start + length).subarray(start);
    if (flags & IS_DEFLATED) {
      const options = { finishFlush: zlib.constants.Z_SYNC_FLUSH, dictionary: this.window };
      payload = zlib.inflateRawSync(Buffer.concat([payload, FLUSH]), options);
      this.window = Buffer.concat([this.window, payload]).subarray(-(2 ** 15));
    }
    if ((flags & 0xf) === CLOSE && length >= 2) this.closeCode = payload.readUInt16BE();
    this.texts.push(String(payload));
    return true;
  }
}

export function connectTo(port: number): net.Socket {
  const socket = net.connect(port, LOOPBACK).setNoDelay();
  socket.on('error', () => socket.destroy());
  onTestFinished(() => void socket.destroy());
  return socket;
}

/** A client that sends whatever it is told to. */
export class RawSocket extends Transcript {
  readonly socket: net.Socket;

  constructor(port: number, headers: Record<string, string> = {}, url = SOCKET_PATH) {
    super();
    const upgrade = { connection: 'Upgrade', upgrade: 'websocket', 'sec-websocket-version': '13' };
    const all = { host: `${LOOPBACK}:${port}`, ...upgrade, 'sec-websocket-key': `${'A'.repeat(22)}==`, ...headers };
    this.socket = connectTo(port).on('data', (bytes: Buffer) => this.add(bytes));
    const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
    this.socket.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
  }

  get heard(): string {
    return this.texts.join('\n');
  }

  /** The status line and headers, and the body of a refusal. */
  async answer(): Promise<string> {
    await until(() => this.texts.length > 0);
    return this.texts[0]!;
  }

  async enter(handshake: Handshake): Promise<this> {
    await this.answer();
    this.send(`40${JSON.stringify(handshake)}`);
    await until(() => this.heard.includes('"type":"party"'));
    return this;
  }

  /** Its mask is zero, which changes nothing. */
  send(data: string | Buffer, opcode = TEXT, isDeflated = false): void {
    const flushed = () => zlib.deflateRawSync(data, { finishFlush: zlib.constants.Z_SYNC_FLUSH }).subarray(0, -4);
    const payload = isDeflated ? flushed() : Buffer.from(data);
    const length = Buffer.alloc(payload.length < 126 ? 0 : 8);
    if (length.length > 0) length.writeUInt32BE(payload.length, 4);
    const head = [IS_LAST | (isDeflated ? IS_DEFLATED : 0) | opcode, 0x80 | (length.length > 0 ? 127 : payload.length)];
    this.socket.write(Buffer.concat([Buffer.from(head), length, Buffer.alloc(4), payload]));
  }

  call(method: string, params: unknown = {}, id = 'raw'): void {
    this.send(`42${JSON.stringify(['call', { id, method, params, epoch: 0 }])}`);
  }

  ended(): Promise<void> {
    return until(() => this.socket.destroyed);
  }
}

/** Stands between one guest and the host, and keeps all that the guest is sent. */
export async function openTap(hostPort: number) {
  const lines: { guest: net.Socket; host: net.Socket; transcript: Transcript; isDead: boolean }[] = [];
  const server = net.createServer({ noDelay: true }, (guest) => {
    const host = net.connect({ port: hostPort, host: LOOPBACK, noDelay: true });
    const line = { guest, host, transcript: new Transcript(), isDead: false };
    lines.push(line);
    guest.on('data', (bytes) => line.isDead || host.write(bytes));
    host.on('data', (bytes: Buffer) => line.isDead || (line.transcript.add(bytes), guest.write(bytes)));
    for (const [one, other] of [[guest, host] as const, [host, guest] as const])
      one.on('error', () => one.destroy()).on('close', () => line.isDead || other.end());
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const cut = () => lines.forEach(({ guest, host }) => [guest.destroy(), host.destroy()]);
  onTestFinished(() => (cut(), void server.close()));
  return {
    port: (server.address() as net.AddressInfo).port,
    texts: () => lines.flatMap(({ transcript }) => transcript.texts),
    cut,
    /** The open connections carry nothing more, and neither end is told. */
    stall: () => lines.forEach((line) => (line.isDead = true)),
  };
}
