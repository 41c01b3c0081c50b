import type { Ship } from '@shared/x-wing/table';
import { klona } from 'klona/json';
import type { Play, Secrets } from './state';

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

const copyDeck = ({ draw, discards }: Secrets['decks']['rebels']) => ({
  draw: draw.slice(),
  discards: discards.slice(),
});

const copySecrets = ({ decks, chance, dials, faceDown }: Secrets): Secrets => ({
  decks: { rebels: copyDeck(decks.rebels), imperials: copyDeck(decks.imperials) },
  chance: klona(chance),
  dials: { ...dials },
  faceDown: klona(faceDown),
});

/**
 * A copy that the rules may change. A general deep copy doubles the cost of a game.
 * The map, mission, seats, asteroids, bombs, loans, poses, slots, manoeuvres, follow-ups, frames and past events are shared instead,
 * so rules replace those and never change them.
 */
export function workingCopy(play: Play): Play {
  const { table } = play;
  return {
    table: {
      ...table,
      ships: table.ships.map(copyShip),
      turrets: table.turrets.map(copyShip),
      attack: klona(table.attack),
    },
    secrets: copySecrets(play.secrets),
    stack: play.stack.slice(),
    committed: play.committed.slice(),
    flight: play.flight && { ...play.flight },
    followUp: play.followUp,
    wounded: play.wounded.slice(),
    choicesMade: { ...play.choicesMade },
    result: play.result,
    outbox: play.outbox.slice(),
  };
}
