// XW-27 steps 6 and 7. The rules run once for each state of the target. The deck only gives each branch its chance.
import { memoised, remembered } from '@engine/memory';
import type { CardId } from '@shared/x-wing/table';
import { compareResults, dealDamage } from '../rules/combat/attack';
import { attackOn } from '../rules/combat/dice';
import type { Play } from '../rules/state';
import { deal, outcomesOf, rollsAt, runToFork, type Fork } from './branches';
import type { Deck } from './decks';
import { bestFor, overAll, type Prospect, type Weighted } from './prospect';
import { changed } from './sandbox';
import { isLastRoll, stateKey, woundsKey } from './state-keys';

/** The prospect from one point of the attack, for each deck that may be left by then. */
export type ByDeck = (deck: Deck) => Prospect;

/** Tokens stop mattering once the last dice are final. */
export const damageKey = (play: Play): string =>
  `${attackOn(play.table).rollsLeft} ${isLastRoll(play) ? woundsKey(play) : stateKey(play)}`;

export function overBranches(branches: Weighted<Play>[], from: (play: Play) => ByDeck): ByDeck {
  const followed = branches.map(({ value, chance }) => ({ value: from(value), chance }));
  return (deck) => overAll(followed, (byDeck) => byDeck(deck));
}

/** Gives the search from a roll's final dice. `then` is what follows its last point of damage. */
export function damageSearch(assumed: Set<string>, then: (play: Play) => ByDeck): (play: Play) => ByDeck {
  const points = new Map<string, ByDeck>();

  function atFork(play: Play, fork: Fork): ByDeck {
    if (fork.type === 'rollFor') return overBranches(rollsAt(play, fork), onward);
    const dealing = memoised((card: CardId) => onward(changed(play, (copy) => deal(copy, fork.ship, card))));
    return (deck) =>
      overAll(deck.hands(fork.cards), ({ cards, rest }) =>
        bestFor(
          'attacker',
          cards.map((card) => dealing(card)(rest)),
        ),
      );
  }

  function onward(play: Play): ByDeck {
    const fork = runToFork(play, assumed);
    const key = damageKey(play) + JSON.stringify([fork, play.stack]);
    return remembered(points, key, () => (fork ? memoised(atFork(play, fork)) : then(play)));
  }

  return (play) =>
    overBranches(outcomesOf(play, compareResults, assumed), (compared) => onward(changed(compared, dealDamage)));
}
