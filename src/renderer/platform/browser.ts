// The page in a guest's browser, which keeps its token and reaches the host over a socket.
import { openLink, type LinkEvents } from '@shared/protocol/link';
import { newToken } from '@shared/protocol/party';
import { deliver, platform } from '.';

const [KEY, TOKEN, IS_KNOWN] = ['yavin-key', 'yavin-token', 'yavin-is-known'];

export function connect(events: Omit<LinkEvents, 'onMessage'>): void {
  const key = location.hash.slice(1) || (localStorage.getItem(KEY) ?? '');
  const token = localStorage.getItem(TOKEN) ?? newToken();
  localStorage.setItem(TOKEN, token);
  const pass = { key, token, isNew: !localStorage.getItem(IS_KNOWN), isProgram: false };
  const link = openLink(location.origin, pass, {
    ...events,
    onMessage: deliver,
    onOnline() {
      localStorage.setItem(KEY, key);
      localStorage.setItem(IS_KNOWN, 'yes');
      events.onOnline();
    },
  });
  platform.send = link.send;
  document.addEventListener('visibilitychange', () => document.hidden || link.wake());
  window.addEventListener('online', link.wake);
}
