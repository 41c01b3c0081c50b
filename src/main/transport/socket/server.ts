// Serves the guests' page, and carries the protocol to each guest over a WebSocket.
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { Server } from 'socket.io';
import type { Host } from '../../host/host';
import type { ListenAt, Listening } from '../../library/services';
import { acceptGuests } from './guests';
import { LIMITS } from './limits';
import { whyForeign } from './origin';
import { pageServer } from './page';

/** How long guests have to be sent what is on its way when the server closes, in milliseconds. */
const CLOSING_TIME = 1000;

/** A session id would ask to take over a connection that is open already. */
const isForSocket = (url = '') =>
  url.startsWith('/socket.io/?') && !new URLSearchParams(url.split(/\?(.*)/)[1]).has('sid');

function refuseUpgrade(socket: Duplex, status: number, why: string): void {
  const head = `HTTP/1.1 ${status} ${http.STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: text/plain`;
  socket.end(`${head}\r\nContent-Length: ${Buffer.byteLength(why)}\r\n\r\n${why}`, () => socket.destroy());
}

/** `folder` holds the built page. */
export async function listen(host: Host, folder: string, at: ListenAt, limits = LIMITS): Promise<Listening> {
  const { handshakeTime, pingInterval, pingTimeout } = limits;
  const server = http.createServer({
    headersTimeout: handshakeTime,
    requestTimeout: handshakeTime,
    connectionsCheckingInterval: handshakeTime / 10,
  });
  server.setTimeout(limits.idleTime);
  server.maxRequestsPerSocket = limits.requestsAConnection;
  server.listen(at.port, at.address);
  await once(server, 'listening');
  server.on('error', (error) => host.failureFor(error));

  const io = new Server(server, {
    transports: ['websocket'],
    serveClient: false,
    // Only without a shared context does a short message skip compression, which would hold it until the host is idle.
    perMessageDeflate: { threshold: 4096, serverNoContextTakeover: true, clientNoContextTakeover: true },
    maxHttpBufferSize: limits.frameBytes,
    connectTimeout: handshakeTime,
    pingInterval,
    pingTimeout,
  });
  // Socket.IO has put itself first in line, but no request may reach it unchecked.
  server.removeAllListeners('request').on('request', pageServer(folder, at, limits));
  server.removeAllListeners('upgrade').on('upgrade', (request, socket, head) => {
    const why = whyForeign(request, at);
    if (why) refuseUpgrade(socket, 403, why);
    else if (!isForSocket(request.url)) refuseUpgrade(socket, 404, 'There is no such socket.');
    else io.engine.handleUpgrade(request, socket, head);
  });

  /** Each has the oldest first. Those who hold connections open without a key can so never keep a guest out. */
  const [sockets, strangers] = [new Set<Duplex>(), new Set<Duplex>()];
  server.on('connection', (socket) => {
    for (const set of [sockets, strangers]) set.add(socket);
    socket.on('error', () => socket.destroy());
    socket.once('close', () => [sockets, strangers].forEach((set) => set.delete(socket)));
    const [oldest] = strangers;
    if (oldest && strangers.size > limits.strangers && strangers.delete(oldest)) oldest.destroy();
  });
  io.on('connection', ({ request }) => strangers.delete(request.socket));

  const stop = acceptGuests(io, host, limits);
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      stop();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      const timer = setTimeout(() => sockets.forEach((socket) => socket.destroy()), CLOSING_TIME);
      // Closing drops what is still queued, which for a guest who is being seen off is the reason why.
      for (const { conn } of [...io.sockets.sockets.values()])
        if (conn.readyState === 'closing') await new Promise((resolve) => conn.once('close', resolve));
      await Promise.all([io.close(), closed]);
      clearTimeout(timer);
    },
  };
}
