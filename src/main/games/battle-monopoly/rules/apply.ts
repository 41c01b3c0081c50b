import { klona } from 'klona/json';
import { settle } from './interrupts';
import type { Play } from './state';

/** Settings, deeds, rebuffs, frames and past events are shared with the copy, so rules replace those and never change them. */
function workingCopy({ table: { settings, deeds, rebuffs, ...table }, stack, intent, outbox, ...rest }: Play): Play {
  return {
    table: { ...klona(table), settings, deeds: deeds.slice(), rebuffs },
    ...klona(rest),
    stack: stack.slice(),
    intent,
    outbox: outbox.slice(),
  };
}

/** Rules change a private copy in place, so from outside each one is a pure function. */
export function applyRule(before: Play, change: (play: Play) => void): Play {
  const play = workingCopy(before);
  change(play);
  settle(play);
  return play;
}
