// This computer's addresses, in the order in which a phone on the same Wi-Fi is likely to reach them.
import os from 'node:os';
import type { Address } from '@shared/protocol/party';
import ipaddr from 'ipaddr.js';

const RANGES = ['private', 'carrierGradeNat', 'unicast'];

export function localAddresses(): Address[] {
  const found = Object.entries(os.networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses.filter(({ family }) => family === 'IPv4').map(({ address, internal }) => ({ address, name, internal })),
  );
  const rank = ({ address, internal }: (typeof found)[number]) =>
    internal ? Infinity : (RANGES.indexOf(ipaddr.parse(address).range()) + RANGES.length + 1) % (RANGES.length + 1);
  return found
    .sort((one, other) => rank(one) - rank(other))
    .map(({ address, name, internal }) => ({ address, label: internal ? 'This computer only' : name }));
}
