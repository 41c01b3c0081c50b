// What a guest's browser remembers. Storage can be full or switched off, and the tab's history then keeps it over a reload.
import { z } from 'zod';

const PREFIX = 'yavin-';
const inTab = z.record(z.string(), z.string()).catch({}).parse(history.state);

/** A new fragment makes a new entry in the history, which starts empty. */
const keepInTab = () => history.replaceState(inTab, '');
window.addEventListener('hashchange', keepInTab);

export function recall(name: string): string | null {
  try {
    return inTab[name] ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
    if (!(name in inTab)) return;
  } catch {
    // The tab keeps it instead.
  }
  inTab[name] = value;
  keepInTab();
}
