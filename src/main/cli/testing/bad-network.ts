// A proxy on the loopback address that delays what it carries, and cuts connections with bytes still on their way.
import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { randomBelow, type Chance } from '@engine/chance';
import { onTestFinished } from 'vitest';

const [CUT_ONE_IN, DELAY_ONE_IN, LONGEST_DELAY] = [60, 5, 10];

export async function badNetwork(chance: Chance) {
  const sockets = new Set<net.Socket>();
  let host = Promise.withResolvers<number>();
  const network = {
    origin: '',
    cuts: 0,
    isCutting: false,
    /** Connections wait for the host, so that none goes to a port which it has given up. */
    hostIsUp: (port: number) => host.resolve(port),
    hostIsDown: () => void (host = Promise.withResolvers()),
  };

  async function carry(from: net.Socket, to: net.Socket) {
    for await (const bytes of from) {
      if (randomBelow(chance, DELAY_ONE_IN) === 0) await delay(randomBelow(chance, LONGEST_DELAY));
      if (network.isCutting && randomBelow(chance, CUT_ONE_IN) === 0) return void network.cuts++;
      to.write(bytes);
    }
  }
  const tracked = (socket: net.Socket) => (sockets.add(socket), socket.setNoDelay().on('error', () => undefined));

  const server = net.createServer(async (near) => {
    tracked(near);
    const far = tracked(net.connect(await host.promise, '127.0.0.1'));
    await Promise.race([carry(near, far), carry(far, near)]).catch(() => undefined);
    for (const socket of [near, far]) sockets.delete(socket.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  network.origin = `http://127.0.0.1:${(server.address() as net.AddressInfo).port}`;
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return network;
}
