// This computer's addresses, in the order in which a phone on the same Wi-Fi is likely to reach them.
import os from 'node:os';
import type { Address } from '@shared/protocol/party';
import ipaddr from 'ipaddr.js';

/** Interfaces that lead to no phone in the room, by their names on Linux, macOS and Windows. The last is the least use. */
const KINDS = [
  { label: 'VPN', name: /^(u?tun|tap|wg|zt|ppp|ipsec|ham)|vpn|tailscale|wireguard|zerotier|hamachi|nordlynx|warp/i },
  {
    label: 'virtual machines or containers',
    name: /^(docker|br-|veth|virbr|vmnet|vboxnet|vnic|bridge\d{3}|lx[cd]|incus|podman|cni|flannel)|vmware|virtualbox/i,
  },
];

/** Windows may call a virtual machine's interface just "Ethernet 2", but its maker's number gives it away. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/;

const RANGES = ['private', 'unicast', 'carrierGradeNat', 'linkLocal'];

function describe(name: string, { address, internal, mac }: os.NetworkInterfaceInfo) {
  const kind = VIRTUAL_MAC.test(mac) ? KINDS.length - 1 : KINDS.findIndex((each) => each.name.test(name));
  const range = RANGES.indexOf(ipaddr.parse(address).range());
  const label = internal ? 'This computer only' : kind < 0 ? name : `${name} (${KINDS[kind]?.label})`;
  // Homes use 192.168 far more than the other private ranges, which offices and containers favour.
  const rank = [internal, kind + 1, range < 0 ? RANGES.length : range, !address.startsWith('192.168.')];
  return { address, label, rank: rank.map(Number).join('') };
}

export function localAddresses(interfaces = os.networkInterfaces()): Address[] {
  return Object.entries(interfaces)
    .flatMap(([name, found = []]) =>
      found.filter(({ family }) => family === 'IPv4').map((each) => describe(name, each)),
    )
    .sort((one, other) => one.rank.localeCompare(other.rank))
    .map(({ address, label }) => ({ address, label }));
}
