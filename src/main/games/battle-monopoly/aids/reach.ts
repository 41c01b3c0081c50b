import { sum } from '@engine/statistics';
import type { Reach } from '@shared/battle-monopoly/aids';
import { AT, ahead } from '@shared/battle-monopoly/board';
import type { Player, Table } from '@shared/battle-monopoly/table';
import { rollsOf } from '../odds/totals';
import { isDouble } from '../rules/dice';
import { JAIL_TURNS } from '../rules/movement/jail';
import { isThirdDoubleNext } from '../rules/movement/rolling';
import { currentTurn } from '../rules/players';

const [ONE_DIE, TWO_DICE] = [rollsOf(1), rollsOf(2)];

function chances(rolls: number[][], endOf: (dice: number[]) => number): Reach {
  const ends = rolls.map(endOf);
  return [...new Set(ends)].map((space) => ({
    space,
    chance: ends.filter((end) => end === space).length / ends.length,
  }));
}

/** Where the dice alone would take the player, by the id of the option that rolls them. */
export function reachOf(table: Table, { space, jail, isCrackedDown }: Player): Record<string, Reach> {
  const { move } = currentTurn(table);
  const by = (dice: number[]) => ahead(space, sum(dice));
  const rolled = move?.dice ?? [];
  return {
    'roll:1': chances(ONE_DIE, by),
    'roll:2': chances(TWO_DICE, (dice) => (isDouble(dice) && isThirdDoubleNext(table) ? AT.jail : by(dice))),
    'add-die': chances(ONE_DIE, (die) => by([...rolled, ...die])),
    escape: chances(TWO_DICE, (dice) =>
      isDouble(dice) || (jail?.turns ?? 0) >= JAIL_TURNS ? by(isCrackedDown ? [1] : dice) : space,
    ),
  };
}
