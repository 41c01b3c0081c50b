import { seededChance } from '@engine/chance';
import type { Scenario } from '../../testing/scenario';
import { cadet } from '../cadet';

/** What the cadet would do with the open decision. */
export const moveIn = (game: Scenario) =>
  cadet.choose({ decision: game.decision, view: () => game.view, chance: seededChance(1) });

export const pickIn = (game: Scenario) => moveIn(game).option;

export function play(game: Scenario) {
  const { option, payload } = moveIn(game);
  return game.choose(option, payload);
}

/** Lets the cadet play until it would move or end its turn, and gives what it chose on the way. */
export function prepare(game: Scenario): string[] {
  const chosen: string[] = [];
  while (!/^(roll|escape|end|shuttle|landspeeder)/.test(pickIn(game))) {
    if (chosen.push(pickIn(game)) > 100) throw new Error(`It never moves: ${chosen.slice(-4).join(', ')}.`);
    play(game);
  }
  return chosen;
}
