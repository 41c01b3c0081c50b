// The exact odds of an opposed roll (BR-36), from the same contenders that the fight will roll for.
import type { FightOdds } from '@shared/battle-monopoly/aids';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import type { Strength } from '@shared/battle-monopoly/table';
import { totalsOf } from './totals';

/** For an option that turns out to list no opposition. */
export const NO_FIGHT: FightOdds = { win: 0, tie: 1, lose: 0 };

/** For `own`. Totals stop at 0, so the odds do not follow from the difference of the bonuses alone. */
export function fightOdds(own: Strength, other: Strength): FightOdds {
  const [mine, theirs] = [totalsOf(own), totalsOf(other)];
  const pairs = { win: 0, tie: 0, lose: 0 };
  for (const [total, ways] of mine.ways) {
    for (const [rival, rivalWays] of theirs.ways) {
      pairs[total > rival ? 'win' : total < rival ? 'lose' : 'tie'] += ways * rivalWays;
    }
  }
  const rolls = mine.rolls * theirs.rolls;
  return { win: pairs.win / rolls, tie: pairs.tie / rolls, lose: pairs.lose / rolls };
}

/** The chooser's odds against each opposition that the option lists. Empty if it is no fight. */
export function oddsAgainstEach({ contenders = [] }: Pick<MonopolyOption, 'contenders'>): FightOdds[] {
  const [own, ...others] = contenders;
  return own ? others.map((other) => fightOdds(own, other)) : [];
}

/** The least chance to win, and then the most to lose. */
export const worstOf = (odds: readonly FightOdds[]): FightOdds | undefined =>
  odds.toSorted((one, other) => one.win - other.win || other.lose - one.lose)[0];
