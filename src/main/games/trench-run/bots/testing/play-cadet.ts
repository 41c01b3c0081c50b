import { seededChance } from '@engine/chance';
import type { Dial } from '@shared/trench-run/table';
import type { Scenario } from '../../testing/scenario';
import { cadet } from '../cadet';

/** What the cadet makes of the waiting decision. */
export function cadetMove(game: Scenario, seed = 1) {
  const { decision } = game;
  const side = game.view().seats.find(({ id }) => id === decision.seat)!.side;
  return cadet.choose({ decision, view: () => game.view(side), chance: seededChance(seed) });
}

export function playWhile(game: Scenario, goesOn: () => boolean): Scenario {
  while (game.phase !== 'over' && goesOn()) {
    const { option, payload } = cadetMove(game);
    game.choose(option, payload);
  }
  return game;
}

/** Plays both sides until `count` rounds have ended, or until a target is to be chosen, which would need dice. */
export function flyRounds(game: Scenario, count = 1): Scenario {
  const end = game.begin('planning').now.table.round + count;
  return playWhile(game, () => game.now.table.round < end && game.phase !== 'combat');
}

/** The dials that the cadet sets for one side. */
export function dialsFor(game: Scenario, side: 'rebels' | 'imperials'): Record<string, Dial> {
  const decision = game.begin('planning').decisions.find(({ ship }) => ship && game.ship(ship).side === side)!;
  const { payload } = cadet.choose({ decision, view: () => game.view(side), chance: seededChance(1) });
  return (payload as { dials: Record<string, Dial> }).dials;
}
