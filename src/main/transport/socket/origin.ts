// Refuses a request that another site has had a browser make, whether directly or by pointing its own name at this computer.
import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { ListenAt } from '../../library/services';

/** A name or an address, and perhaps a port. It is safe to put in a page. */
const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/i;

/** One spelling for each name or address. */
function canonical(name: string): string {
  const bare = name.replace(/^\[|\]$|\.$/g, '').toLowerCase();
  return ipaddr.isValid(bare) ? ipaddr.process(bare).toString() : bare;
}

/** Null if the request may be served. Who sent it counts for nothing, since a tunnel's visitors all come from this computer. */
export function whyForeign({ headers, socket }: IncomingMessage, { address, publicUrl }: ListenAt): string | null {
  const tunnel = URL.parse(publicUrl ?? '');
  const own = [socket.localAddress, 'localhost', address, tunnel?.hostname].flatMap((name) => name ?? []);
  const [host, name] = HOST.exec(headers.host ?? '') ?? [];
  // A port proves nothing, and a forwarded one differs.
  if (!name || !own.map(canonical).includes(canonical(name)))
    return "The request's Host is not this table's address. For a tunnel, the host must give its public address first.";
  if (![undefined, URL.parse(`http://${host}`)?.origin, tunnel?.origin].includes(headers.origin))
    return "The request's Origin is another site. Open the table's own link.";
  return null;
}
