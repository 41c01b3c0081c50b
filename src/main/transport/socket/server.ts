// Serves the guests' page, and carries the protocol to each guest over a WebSocket.
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import type { Host } from '../../host/host';
import type { ListenAt, Listening } from '../../library/services';
import { acceptGuests } from './guests';
import { pageServer } from './page';

/** `folder` holds the built page. */
export async function listen(host: Host, folder: string, { address, port }: ListenAt): Promise<Listening> {
  const server = http.createServer(pageServer(folder));
  server.listen(port, address);
  await once(server, 'listening');
  const io = new Server(server, {
    transports: ['websocket'],
    serveClient: false,
    perMessageDeflate: true,
    pingInterval: 5000,
    pingTimeout: 10_000,
  });
  const stop = acceptGuests(io, host);
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      stop();
      const closed = io.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
