// Carries the protocol between the main process and one of its windows.
import { packer } from '@shared/protocol/changes';
import { CHANNEL, type Message } from '@shared/protocol/messages';
import type { WebContents } from 'electron';
import type { Host } from '../host/host';
import { openEndpoint, type Rights } from './endpoint';

/** `watch` sees each message that the page is sent. */
export function connectPage(page: WebContents, host: Host, rights: Rights, watch?: (message: Message) => void): void {
  const pack = packer();
  const endpoint = openEndpoint(host, rights, (message) => {
    if (page.isDestroyed()) return;
    page.send(CHANNEL, JSON.stringify(pack(message)));
    watch?.(message);
  });
  page.ipc.on(CHANNEL, ({ senderFrame }, call: unknown) => {
    if (senderFrame === page.mainFrame) void endpoint.receive(call);
  });
  page.once('destroyed', () => endpoint.close());
}
