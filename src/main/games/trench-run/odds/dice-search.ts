// One roll of an attack (XW-27 steps 2 to 5): every way that the dice can fall, and each side's best use of them.
import { totalOf } from '@shared/parts';
import type { Die, Pool } from '@shared/trench-run/table';
import { attackOn, modifyAttackDice, modifyDefenseDice, usageKey } from '../rules/attack';
import { actorIn, sourcesIn, type Source } from '../rules/dice-window';
import type { FrameOf } from '../rules/frames';
import { interrupt, type Play } from '../rules/state';
import { outcomesOf, standingIn, type Forking } from './branches';
import { diceIn, handfulOf, picksFrom, type Handful, type Roller } from './handfuls';
import { hurtsMore, overAll, remembered, type Prospect } from './prospect';
import { changed } from './sandbox';

type Window = FrameOf<'modifyDice'>;

/** The prospect for each handful of the pool in hand, at one point of the attack. */
export type Outlook = (handful: Handful) => Prospect;

export interface PoolSearch {
  pool: Pool;
  roll: Roller;
  reroll: Roller;
  forking: Forking;
  /** What follows once both sides have finished with the pool. */
  then: (play: Play) => Outlook;
}

function memoised(outlook: Outlook): Outlook {
  const known = new Map<Handful, Prospect>();
  return (handful) => remembered(known, handful, () => outlook(handful));
}

function windowsFor(play: Play, pool: Pool): Window[] {
  const { stack } = changed(play, pool === 'red' ? modifyAttackDice : modifyDefenseDice);
  return stack.filter((frame) => frame.type === 'modifyDice');
}

function withChanges(dice: Die[], changes: Source['changes'] = []): Handful {
  const after = [...dice];
  for (const { die, face } of changes) after[die] = { face, rerolled: dice[die]?.rerolled ?? false };
  return handfulOf(after);
}

function rerollsOf(dice: Die[], { among, all }: NonNullable<Source['reroll']>): Iterable<[Handful, number]> {
  const allowed = dice.filter((_, die) => among.includes(die));
  return all ? [[handfulOf(allowed), allowed.length]] : picksFrom(allowed);
}

/** Rolls one pool, and lets each side modify it in turn. */
export function prospectOfPool(start: Play, { pool, roll, reroll, forking, then }: PoolSearch): Prospect {
  const windows = windowsFor(start, pool);
  const stages = new Map<string, Outlook>();

  /** The same abilities used in another order lead to the same stage. */
  function stageOf(play: Play, index: number): Outlook {
    const window = windows[index];
    if (!window) return then(play);
    const key = `${index} ${attackOn(play.table).used.toSorted().join()} ${standingIn(play)}`;
    return remembered(stages, key, () => memoised(bestIn(play, window, index)));
  }

  /** After a source is paid for: by the dice that were kept, for each number of dice that are rolled again. */
  function afterPaying(play: Play, window: Window, index: number, source: Source): (rerolled: number) => Outlook {
    const key = usageKey(actorIn(attackOn(play.table), window), source.id, pool);
    const paid = outcomesOf(play, (copy) => interrupt(copy, { type: 'markUsed', key }, ...source.cost), forking);
    const next = paid.map(({ value, chance }) => ({ value: stageOf(value, index), chance }));
    const outlooks = new Map<number, Outlook>();
    return (rerolled) =>
      remembered(outlooks, rerolled, () =>
        memoised((kept) => overAll(next, (outlook) => overAll(reroll(rerolled), (fresh) => outlook(kept + fresh)))),
      );
  }

  function bestIn(play: Play, window: Window, index: number): Outlook {
    const attack = attackOn(play.table);
    const keep = stageOf(play, index + 1);
    const uses = new Map<string, (rerolled: number) => Outlook>();
    return (handful) => {
      const dice = diceIn(handful);
      const table = { ...play.table, attack: { ...attack, dice: { ...attack.dice, [pool]: dice } } };
      let best = keep(handful);
      const consider = (other: Prospect) => {
        if (window.by === 'attacker' ? hurtsMore(other, best) : hurtsMore(best, other)) best = other;
      };
      for (const source of sourcesIn(table, window)) {
        const use = remembered(uses, `${source.holder}:${source.id}`, () => afterPaying(play, window, index, source));
        if (!source.reroll) consider(use(0)(withChanges(dice, source.changes)));
        else for (const [picked, amount] of rerollsOf(dice, source.reroll)) consider(use(amount)(handful - picked));
      }
      return best;
    };
  }

  return overAll(roll(totalOf(attackOn(start.table).parts[pool])), stageOf(start, 0));
}
