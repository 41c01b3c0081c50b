// A whole attack, from its declaration to its last point of damage.
import { memoised, remembered } from '@engine/memory';
import type { Attack } from '@shared/x-wing/table';
import { rollAttackDice } from '../rules/combat/attack';
import { attackOn } from '../rules/combat/dice';
import type { DiceWindow } from '../rules/combat/dice-window';
import type { Play } from '../rules/state';
import { healthOf, isDestroyed } from '../rules/stats';
import { outcomesOf } from './branches';
import { damageKey, damageSearch, overBranches, type ByDeck } from './damage-search';
import { cardKindsFor, decksBy, type Deck } from './decks';
import type { Use } from './dice-search';
import { certain, type Prospect } from './prospect';
import { resultsKey, rollSearch, withResults, type RollEnd } from './roll-search';
import { changed, withDiceShowing } from './sandbox';
import { isLastRoll, targetIn } from './state-keys';
import { valuerOf, type Tree } from './tree';

/** The damage that would destroy the target. The port takes one. */
function healthLeftIn(play: Play): number {
  const target = targetIn(play);
  if (!target) return play.result ? 0 : 1;
  return isDestroyed(target) ? 0 : healthOf(target);
}

/** TR-32. */
function isEjectedIn(play: Play): boolean {
  const target = targetIn(play);
  return target?.area === 'trench' && play.wounded.includes(target.id) && !isDestroyed(target);
}

/** `rolls` counts those whose damage is still to be dealt. */
function attackSearch(declaration: Play, rolls: number) {
  const { table, secrets } = declaration;
  const [target, lethal] = [targetIn(declaration), healthLeftIn(declaration)];
  const assumed = new Set<string>();
  const decksFor = (rollsAgain: boolean) =>
    decksBy(target ? cardKindsFor(table, target, rollsAgain) : new Map<string, string>());
  const [decks, lastDecks] = [decksFor(rolls > 1), decksFor(false)];
  // Fewer kinds of card matter in the last roll, so many decks become one.
  const forLastRoll = memoised((deck: Deck) => lastDecks.of(decks.cardsIn(deck)));
  const trees = rollSearch(declaration);
  const valuerFor = memoised((tree: Tree<RollEnd>) => valuerOf(tree));

  const damageFrom = damageSearch(assumed, (play) => {
    const [healthLeft, isEjected] = [healthLeftIn(play), isEjectedIn(play)];
    // RU-27: an ejection costs the attacker any further roll.
    if (!isLastRoll(play) && healthLeft > 0 && !isEjected) {
      const next = attackRoll(play);
      return attackOn(play.table).rollsLeft === 1 ? (deck) => next(forLastRoll(deck)) : next;
    }
    // A target that regains a shield counts as undamaged, not as having taken negative damage.
    const prospect = certain(Math.max(0, lethal - healthLeft), lethal, isEjected);
    return () => prospect;
  });

  const damages = new Map<string, ByDeck>();
  function valued(start: Play, tree: Tree<RollEnd>): ByDeck {
    const startKey = damageKey(start);
    const after = memoised(({ results, play }: RollEnd) =>
      remembered(damages, `${resultsKey(results)} ${play ? damageKey(play) : startKey}`, () =>
        damageFrom(withResults(play ?? start, results)),
      ),
    );
    const value = valuerFor(tree);
    return memoised((deck: Deck) => value((ending) => after(ending)(deck)));
  }

  function attackRoll(before: Play): ByDeck {
    const start = changed(before, (copy) => withDiceShowing(copy, 'red', 'blank', rollAttackDice));
    return valued(start, trees.fromRoll(start));
  }

  return { trees, valued, attackRoll, assumed, deck: decks.of(target ? secrets.decks[target.side].draw : []) };
}

/** `declaration` has the shot's costs on its stack. `assumed` names the choices that were made for a player. */
export function prospectOfAttack(declaration: Play): Prospect & { assumed: string[] } {
  if (healthLeftIn(declaration) === 0) return { ...certain(0, 0), assumed: [] };
  const { attackRoll, assumed, deck } = attackSearch(declaration, attackOn(declaration.table).rollsLeft);
  const paid = outcomesOf(declaration, () => undefined);
  const prospect = overBranches(paid, attackRoll)(deck);
  return { ...prospect, assumed: [...assumed] };
}

/** For an attack whose `dice` are on the table: the prospect after any one choice in this window. */
export function prospectsInRoll(play: Play, window: DiceWindow, dice: Attack['dice']): (use?: Use) => Prospect {
  if (healthLeftIn(play) === 0) return () => certain(0, 0);
  const { trees, valued, deck } = attackSearch(play, attackOn(play.table).rollsLeft + 1);
  const treeOf = trees.fromChoices(window, dice);
  return (use) => valued(play, treeOf(use))(deck);
}
