// Where `serve` listens. It goes back to where it was, since a browser remembers its seat by the address and the port.
import { Refusal, messageOf } from '@engine/refusal';
import { linkTo } from '@shared/protocol/party';
import type { Host } from '../../host/host';
import { USUAL_PORT } from '../../library/listener';
import { codeOf } from '../../storage/failures';
import { localAddresses } from '../../transport/socket/addresses';
import { listen } from '../../transport/socket/server';
import type { Terminal } from '../terminal';

export interface AddressFlags {
  host?: string;
  port?: number;
  publicUrl?: string;
}

const EVERY_ADDRESS = ['0.0.0.0', '::'];

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'another program is using that port',
  EADDRNOTAVAIL: "that is not one of this computer's addresses",
  EACCES: 'this user may not use that port',
};

function likeliestAddress(stored: string | null): string {
  const addresses = localAddresses().map(({ address }) => address);
  const address = addresses.find((each) => each === stored) ?? addresses[0];
  if (address === undefined) throw new Refusal('This computer is on no network.');
  return address;
}

export async function listenFor(host: Host, page: string, flags: AddressFlags, terminal: Terminal) {
  const { party } = host;
  const { address: storedAddress, port: storedPort } = party.book;
  const { host: address = likeliestAddress(storedAddress), port, publicUrl = null } = flags;
  const linked = EVERY_ADDRESS.includes(address) ? likeliestAddress(storedAddress) : address;

  const listenOn = (port: number) =>
    listen(host, page, { address, port, publicUrl }).catch((error: unknown) => {
      const where = port === 0 ? address : `${address}, port ${port}`;
      throw new Refusal(`Cannot listen on ${where}: ${CAUSES[codeOf(error)] ?? messageOf(error)}.`);
    });
  const listening = await (port ? listenOn(port) : listenOn(storedPort ?? port ?? USUAL_PORT).catch(() => listenOn(0)));
  if (!port && storedPort !== null && storedPort !== listening.port)
    terminal.warn(`Port ${storedPort} is no longer free, so the link has changed.`);

  try {
    // Nobody is here to unlock a table that the app left locked.
    party.prefer({ address: linked, port: listening.port, isLocked: false });
  } catch (error) {
    await listening.close();
    throw error;
  }
  const url = linkTo({ address: linked, port: listening.port, publicUrl }, party.book.key);
  return { url, close: () => listening.close() };
}
