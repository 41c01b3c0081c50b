// All that differs between one place where the page can run and another. No other file knows of Electron.
import type { Message } from '@shared/protocol/messages';
import type { Bridge } from '@shared/window';

interface Platform extends Omit<Bridge, 'onMessage'> {
  isMac: boolean;
  /** This page is the TV, and not the main window. */
  isTv: boolean;
  onMessage(listener: (message: Message) => void): void;
  collectGarbage(): void;
}

declare global {
  interface Window {
    yavin: Bridge;
  }
}

/** A message is copied and parsed once, however many listen. */
const listeners: ((message: Message) => void)[] = [];
window.yavin.onMessage((json) => {
  const message = JSON.parse(json) as Message;
  for (const listener of listeners) listener(message);
});

export const platform: Platform = {
  ...window.yavin,
  isMac: navigator.userAgent.includes('Macintosh'),
  isTv: location.pathname === '/tv.html',
  collectGarbage: () => globalThis.gc?.(),
  onMessage: (listener) => void listeners.push(listener),
};
