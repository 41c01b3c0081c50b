// The page in a guest's browser, which keeps its token and reaches the host over a socket.
import { openLink, type LinkEvents } from '@shared/protocol/link';
import { VERSION, newToken } from '@shared/protocol/party';
import { platform } from '.';
import { recall, remember } from './storage';

/** The TV is a guest of its own, or it would be sent the secrets of a seat that this browser holds. */
const TOKEN = platform.isTv ? 'tv-token' : 'token';
const KNOWN_AT = `${TOKEN}-known-at`;

const key = location.hash.slice(1) || (recall('key') ?? '');

/** The link that leads to this table. */
export const ownLink = `${location.origin}/#${key}`;

/** For someone whose token the host has withdrawn. */
export function joinAfresh(): void {
  remember(TOKEN, newToken());
  remember(KNOWN_AT, '');
  location.reload();
}

/** A newer page is one reload away. If it was not, reloading again would never end. */
function reloadForNewVersion(): boolean {
  if (recall('outdated') === VERSION) return false;
  remember('outdated', VERSION);
  location.reload();
  return true;
}

export function connect(events: LinkEvents): void {
  const token = recall(TOKEN) ?? newToken();
  remember(TOKEN, token);
  // Another key may be another table at the same address, which has never seen this token.
  const pass = { key, token, isNew: recall(KNOWN_AT) !== key, isProgram: false };
  const link = openLink(location.origin, pass, {
    ...events,
    onOnline() {
      remember('key', key);
      remember(KNOWN_AT, key);
      remember('outdated', '');
      events.onOnline();
    },
    onTurnedAway: (why) => (why.cause === 'version' && reloadForNewVersion()) || events.onTurnedAway(why),
  });
  platform.send = link.send;
  document.addEventListener('visibilitychange', () => document.hidden || link.wake());
  window.addEventListener('online', link.wake);
  window.addEventListener('pageshow', ({ persisted }) => persisted && link.wake());
  // A browser does not load a link that differs only in its fragment.
  window.addEventListener('hashchange', () => location.reload());
}
