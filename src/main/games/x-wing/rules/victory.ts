import { SIDES, otherSide, type RuleId, type Side } from '@shared/play';
import { torpedoesLeft } from '@shared/x-wing/condition';
import type { Ending } from '@shared/x-wing/events';
import type { Ship } from '@shared/x-wing/table';
import { capitalised } from '@shared/words';
import { cardsBeingDealt, discard } from './damage/damage-deck';
import type { FrameOf } from './frames';
import { announce, type Play } from './state';
import { torpedoesOn } from './stats';

export const ENDING_RULES: Record<Ending, RuleId> = {
  portDestroyed: 'TR-1',
  roundsHeld: 'TR-2',
  torpedoesLost: 'RU-10',
  conceded: 'RU-39',
};

export function declareWinner(play: Play, winner: Side, ending: Ending, reason: string): void {
  if (play.result) return;
  const seats = play.table.seats.filter((seat) => seat.side === winner).map((seat) => seat.id);
  play.result = { winner, seats, ending, reason };
  play.stack = [];
  announce(play, { type: 'gameEnded', result: play.result, rule: ENDING_RULES[ending] });
}

/** RU-39. */
export function concede(play: Play, { side }: FrameOf<'concede'>): void {
  // A damage card that is being dealt would vanish with the stack.
  for (const deck of SIDES) for (const card of cardsBeingDealt(play, deck)) discard(play, deck, card);
  declareWinner(play, otherSide(side), 'conceded', `The ${capitalised(side)} conceded.`);
}

/** Whether it could still win the game, on the table or yet to arrive. */
export const canStillWin = (ship: Ship): boolean =>
  torpedoesLeft({ area: ship.area, torpedoes: torpedoesOn(ship) }) > 0;

/** TR-3 and RU-10. A torpedo in flight still counts, so nothing is checked during an attack. */
export function checkTorpedoes(play: Play): void {
  const { ships, attack } = play.table;
  if (attack || ships.some(canStillWin)) return;
  declareWinner(play, 'imperials', 'torpedoesLost', 'No Rebel ship has a proton torpedo left.');
}
