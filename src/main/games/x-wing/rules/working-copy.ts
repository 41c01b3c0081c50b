import { copyChance } from '@engine/chance';
import type { Ship } from '@shared/x-wing/table';
import { copyAttack } from './combat/dice';
import type { Play, Secrets } from './state';

const copyShip = (ship: Ship): Ship => ({ ...ship });

const copyDeck = ({ draw, discards }: Secrets['decks']['rebels']) => ({
  draw: draw.slice(),
  discards: discards.slice(),
});

function copyPiles(piles: Secrets['faceDown']): Secrets['faceDown'] {
  const copy = { ...piles };
  for (const ship in copy) copy[ship] = copy[ship]?.slice() ?? [];
  return copy;
}

const copySecrets = ({ decks, chance, dials, faceDown }: Secrets): Secrets => ({
  decks: { rebels: copyDeck(decks.rebels), imperials: copyDeck(decks.imperials) },
  chance: copyChance(chance),
  dials: { ...dials },
  faceDown: copyPiles(faceDown),
});

/**
 * A copy that the rules may change. A general deep copy doubles the cost of a game.
 * The map, mission, seats, asteroids, bombs, loans, a ship's tokens and lists, poses, slots, manoeuvres, follow-ups, frames and past
 * events are shared instead, so rules replace those and never change them.
 */
export function workingCopy(play: Play): Play {
  const { table } = play;
  return {
    table: {
      ...table,
      ships: table.ships.map(copyShip),
      turrets: table.turrets.map(copyShip),
      attack: table.attack && copyAttack(table.attack),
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
