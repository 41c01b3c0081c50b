// Both pools of one roll, down to the results that it leaves.
import { remembered } from '@engine/memory';
import type { Attack, Die, Face } from '@shared/x-wing/table';
import { rollAttackDice, rollDefenseDice } from '../rules/combat/attack';
import { attackOn, uncancelled } from '../rules/combat/dice';
import type { DiceWindow } from '../rules/combat/dice-window';
import { piece } from '../rules/pieces';
import type { Play } from '../rules/state';
import { cardsOf } from '../rules/stats';
import { poolSearch, type DiceTreeBuilder, type Use } from './dice-search';
import { diceIn, handfulOf, type Handful } from './handfuls';
import { changed, rerollerFor, rollerFor } from './sandbox';
import { defenderKey, diceKey, isLastRoll, stateKey } from './state-keys';
import type { Tree } from './tree';

export interface Results {
  hits: number;
  crits: number;
  /** Noted only before a further roll, which Kath's stress can change. */
  cancelledCrit?: boolean;
}

export interface RollEnd {
  results: Results;
  /** With the tokens spent. Null after the last roll, when they no longer matter. */
  play: Play | null;
}

const facesIn = (handful: Handful): Face[] => diceIn(handful).map(({ face }) => face);

const showing = (face: Face, amount: number): Die[] =>
  Array.from({ length: amount }, () => ({ face, rerolled: false }));

export const resultsKey = ({ hits, crits, cancelledCrit }: Results): number =>
  hits * 200 + crits * 2 + Number(cancelledCrit === true);

/** The fewest dice that give these results. */
export function withResults(play: Play, { hits, crits, cancelledCrit }: Results): Play {
  const evades = cancelledCrit ? 1 : 0;
  const dice = { red: [...showing('hit', hits), ...showing('crit', crits + evades)], green: showing('evade', evades) };
  return changed(play, (copy) => (attackOn(copy.table).dice = dice));
}

/** The last roll's tree keeps no game state in its leaves, so one tree serves whatever damage the target has. */
const rollKey = (play: Play) => (isLastRoll(play) ? diceKey(play) : stateKey(play));

/** What the attacker has left stops mattering once its last dice are final, unless it can change the defender's. */
function defenceKey(play: Play): string {
  const attacker = piece(play.table, attackOn(play.table).attacker);
  const changesDefence = cardsOf(attacker).some(
    ({ modifies }) => modifies?.pool === 'green' && modifies.by === 'attacker',
  );
  return isLastRoll(play) && !changesDefence ? defenderKey(play) : rollKey(play);
}

/** Gives the trees of this attack's rolls. */
export function rollSearch(declaration: Play) {
  const red = { roll: rollerFor(declaration, 'red', rollAttackDice), reroll: rerollerFor(declaration, 'red') };
  const green = { roll: rollerFor(declaration, 'green', rollDefenseDice), reroll: rerollerFor(declaration, 'green') };

  const points = new Map<string, Map<number, Tree<RollEnd>>>();
  /** Whatever follows from this point depends only on the results, and is built once for each. */
  function byResults(play: Play, point: string, build: (results: Results) => Tree<RollEnd>) {
    const key = `${attackOn(play.table).rollsLeft} ${point}`;
    const known = remembered(points, key, () => new Map<number, Tree<RollEnd>>());
    return (results: Results) => remembered(known, resultsKey(results), () => build(results));
  }

  function ending(play: Play, rolled: Results): DiceTreeBuilder<RollEnd> {
    const isLast = isLastRoll(play);
    const reds = [...showing('hit', rolled.hits), ...showing('crit', rolled.crits)].map(({ face }) => face);
    const leafOf = byResults(play, `end ${isLast ? '' : stateKey(play)}`, (results) => ({
      leaf: { results, play: isLast ? null : play },
    }));
    return (handful) => {
      const left = uncancelled(reds, facesIn(handful));
      return leafOf({ ...left, cancelledCrit: !isLast && left.crits < rolled.crits });
    };
  }

  const greenSearch = (play: Play, rolled: Results) =>
    poolSearch(withResults(play, rolled), { pool: 'green', ...green, then: (next) => ending(next, rolled) });

  function defence(play: Play): DiceTreeBuilder<RollEnd> {
    const treeOf = byResults(play, `defence ${defenceKey(play)}`, (rolled) => greenSearch(play, rolled).fromRoll());
    return (handful) => treeOf(uncancelled(facesIn(handful), []));
  }

  const redSearch = (play: Play) => poolSearch(play, { pool: 'red', ...red, then: defence });

  const trees = new Map<string, Tree<RollEnd>>();
  return {
    /** From the point at which a roll's attack dice are rolled. */
    fromRoll: (play: Play): Tree<RollEnd> =>
      remembered(trees, `${attackOn(play.table).rollsLeft} ${rollKey(play)}`, () => redSearch(play).fromRoll()),
    /** From each choice that is open in this window of the roll in hand. */
    fromChoices(window: DiceWindow, dice: Attack['dice']) {
      const rolled = uncancelled(facesIn(handfulOf(dice.red)), []);
      const search = window.pool === 'red' ? redSearch(declaration) : greenSearch(declaration, rolled);
      return (use?: Use): Tree<RollEnd> => search.fromChoice(window, dice[window.pool], use);
    },
  };
}
