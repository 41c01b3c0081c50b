import type { Ship } from '@shared/trench-run/table';
import { klona } from 'klona/json';
import { settle } from './interrupts';
import type { Play } from './state';
import { checkTorpedoes } from './victory';

const copyShip = (ship: Ship): Ship => ({
  ...ship,
  tokens: { ...ship.tokens },
  upgrades: ship.upgrades.slice(),
  faceUp: ship.faceUp.slice(),
  locks: ship.locks.slice(),
  touching: ship.touching.slice(),
  primed: ship.primed.slice(),
  actionsTaken: ship.actionsTaken.slice(),
});

/**
 * A general deep copy doubles the cost of a game. The map, seats, poses, slots, frames and past events are shared
 * instead, so rules replace those and never change them.
 */
export function workingCopy({ table, stack, outbox, ...rest }: Play): Play {
  return {
    table: {
      ...table,
      ships: table.ships.map(copyShip),
      turrets: table.turrets.map(copyShip),
      attack: klona(table.attack),
    },
    ...klona(rest),
    stack: stack.slice(),
    outbox: outbox.slice(),
  };
}

/** Rules change a private copy in place, so from outside each one is a pure function. */
export function applyRule(before: Play, change: (play: Play) => void): Play {
  const play = workingCopy(before);
  change(play);
  settle(play);
  if (play.stack.length === 0) checkTorpedoes(play);
  return play;
}
