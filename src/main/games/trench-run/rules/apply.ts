import { klona } from 'klona/json';
import { settle } from './interrupts';
import type { Play } from './state';

/** Rules change a private copy in place, so from outside each one is a pure function. */
export function applyRule(before: Play, change: (play: Play) => void): Play {
  const { table, outbox, ...rest } = before;
  const { map, seats, ...pieces } = table;
  // The map, the seats and past events never change, so they are shared.
  const play: Play = { table: { map, seats, ...klona(pieces) }, ...klona(rest), outbox: [...outbox] };
  change(play);
  settle(play);
  return play;
}
