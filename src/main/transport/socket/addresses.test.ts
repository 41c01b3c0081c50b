import type os from 'node:os';
import { expect, it } from 'vitest';
import { localAddresses } from './addresses';

const at = (address: string, more = {}) =>
  [{ address, family: 'IPv4', internal: false, mac: '02:00:00:00:00:01', ...more }] as os.NetworkInterfaceInfo[];

it("puts the room's network first, and VPNs, virtual machines and this computer last", () => {
  const addresses = localAddresses({
    lo: at('127.0.0.1', { internal: true }),
    docker0: at('172.17.0.1'),
    'vEthernet (WSL)': at('172.22.0.1'),
    'Ethernet 2': at('192.168.56.1', { mac: '0a:00:27:00:00:05' }),
    tailscale0: at('100.64.0.7'),
    utun3: at('10.8.0.2'),
    en5: at('169.254.3.4'),
    eth0: at('10.0.0.9'),
    wlan0: [...at('fe80::1', { family: 'IPv6' }), ...at('192.168.1.5')],
  });
  expect(addresses.map(({ label }) => label)).toEqual([
    'wlan0',
    'eth0',
    'en5',
    'utun3 (VPN)',
    'tailscale0 (VPN)',
    'Ethernet 2 (virtual machines or containers)',
    'docker0 (virtual machines or containers)',
    'vEthernet (WSL) (virtual machines or containers)',
    'This computer only',
  ]);
  expect(addresses[0]!.address).toBe('192.168.1.5');
});
