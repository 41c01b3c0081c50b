// All that differs between one place where the page can run and another. No other file knows of Electron.
import { unpacker, type Changes } from '@shared/protocol/changes';
import type { Message } from '@shared/protocol/messages';
import type { Bridge } from '@shared/window';

interface Platform extends Omit<Bridge, 'onMessage'> {
  isMac: boolean;
  /** This page is in a browser on another device. */
  isGuest: boolean;
  /** This page is the TV: the host's second window, or a guest's browser. */
  isTv: boolean;
  /** This page is the host's main window, the only one that may use the library. */
  isHost: boolean;
  onMessage(listener: (message: Message) => void): void;
  collectGarbage(): void;
}

declare global {
  interface Window {
    yavin?: Bridge;
  }
}

const listeners: ((message: Message) => void)[] = [];

export function deliver(message: Message): void {
  for (const listener of listeners) listener(message);
}

// A message is copied and parsed once, however many listen.
const unpack = unpacker();
window.yavin?.onMessage((json) => deliver(unpack(JSON.parse(json) as Message | Changes)));

const nothing = () => undefined;
const isGuest = !window.yavin;
const isTv = location.pathname === '/tv.html' || new URLSearchParams(location.search).has('tv');

/** In a browser, `browser.ts` fills in `send`. */
export const platform: Platform = {
  ...(window.yavin ?? { send: nothing, onCommand: nothing, tellWindow: nothing, onWindow: nothing }),
  isMac: navigator.userAgent.includes('Macintosh'),
  isGuest,
  isTv,
  isHost: !isGuest && !isTv,
  collectGarbage: () => globalThis.gc?.(),
  onMessage: (listener) => void listeners.push(listener),
};
