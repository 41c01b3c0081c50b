// One roll of an attack (XW-27 steps 2 to 5): every way that the dice can fall, and each side's best use of them.
import { memoised, remembered } from '@engine/memory';
import { totalOf } from '@shared/parts';
import type { Die, Pool } from '@shared/x-wing/table';
import { modifyAttackDice, modifyDefenseDice, usageKey } from '../rules/combat/attack';
import { attackOn } from '../rules/combat/dice';
import { actorIn, sourcesIn, type DiceWindow, type Source } from '../rules/combat/dice-window';
import { interrupt, type Play } from '../rules/state';
import { outcomesOf } from './branches';
import { diceIn, handfulOf, oneDie, picksFrom, type Handful, type Roller } from './handfuls';
import { changed } from './sandbox';
import { stateKey } from './state-keys';
import { byChance, byChoice, type Tree } from './tree';

/** Builds the tree of what can follow from any handful of dice, at one point of the attack. */
export type DiceTreeBuilder<Leaf> = (handful: Handful) => Tree<Leaf>;

export interface PoolSearch<Leaf> {
  pool: Pool;
  roll: Roller;
  reroll: Roller;
  /** What follows once both sides have finished with the pool. */
  then: (play: Play) => DiceTreeBuilder<Leaf>;
}

function windowsFor(play: Play, pool: Pool): DiceWindow[] {
  const { stack } = changed(play, pool === 'red' ? modifyAttackDice : modifyDefenseDice);
  return stack.filter((frame) => frame.type === 'modifyDice');
}

function withChanges(dice: Die[], changes: Source['changes'] = []): Handful {
  const after = [...dice];
  for (const { die, face } of changes) after[die] = { face, rerolled: dice[die]?.rerolled ?? false };
  return handfulOf(after);
}

function rerollsOf(dice: Die[], { among, all, one }: NonNullable<Source['reroll']>): Iterable<[Handful, number]> {
  const allowed = dice.filter((_, die) => among.includes(die));
  if (one) return new Map(allowed.map(({ face, rerolled }) => [oneDie(face, rerolled), 1]));
  return all ? [[handfulOf(allowed), allowed.length]] : picksFrom(allowed);
}

/** A source, with the dice that it rerolls. */
export interface Use {
  source: Source;
  picked: number[];
}

/** One pool, which each side modifies in turn. */
export function poolSearch<Leaf>(start: Play, { pool, roll, reroll, then }: PoolSearch<Leaf>) {
  const windows = windowsFor(start, pool);
  const stages = new Map<string, DiceTreeBuilder<Leaf>>();

  /** The same abilities used in another order lead to the same stage. */
  function stageOf(play: Play, index: number): DiceTreeBuilder<Leaf> {
    const window = windows[index];
    if (!window) return then(play);
    const key = `${index} ${attackOn(play.table).used.toSorted().join()} ${stateKey(play)}`;
    return remembered(stages, key, () => memoised(choicesIn(play, window, index)));
  }

  /** After a source is paid for: by the dice that were kept, for each number of dice that are rolled again. */
  function afterPaying(
    play: Play,
    window: DiceWindow,
    index: number,
    source: Source,
  ): (rerolled: number) => DiceTreeBuilder<Leaf> {
    const key = usageKey(actorIn(attackOn(play.table), window), source.id, pool);
    const paid = outcomesOf(play, (copy) => interrupt(copy, { type: 'markUsed', key }, ...source.cost));
    const next = paid.map(({ value, chance }) => ({ value: stageOf(value, index), chance }));
    return memoised((rerolled: number) =>
      memoised((kept: Handful) =>
        byChance(next, (onward) => byChance(reroll(rerolled), (fresh) => onward(kept + fresh))),
      ),
    );
  }

  function choicesIn(play: Play, window: DiceWindow, index: number): DiceTreeBuilder<Leaf> {
    const attack = attackOn(play.table);
    const keep = stageOf(play, index + 1);
    const uses = new Map<string, (rerolled: number) => DiceTreeBuilder<Leaf>>();
    return (handful) => {
      const dice = diceIn(handful);
      const table = { ...play.table, attack: { ...attack, dice: { ...attack.dice, [pool]: dice } } };
      const changes = sourcesIn(table, window).flatMap((source) => {
        const use = remembered(uses, `${source.holder}:${source.id}`, () => afterPaying(play, window, index, source));
        if (!source.reroll) return [use(0)(withChanges(dice, source.changes))];
        return [...rerollsOf(dice, source.reroll)].map(([picked, amount]) => use(amount)(handful - picked));
      });
      return byChoice(window.by, keep(handful), changes);
    };
  }

  return {
    fromRoll: (): Tree<Leaf> => byChance(roll(totalOf(attackOn(start.table).parts[pool])), stageOf(start, 0)),
    /** From a choice about dice that are on the table. With no `use`, they are kept. */
    fromChoice(window: DiceWindow, dice: Die[], use?: Use): Tree<Leaf> {
      const index = windows.findIndex(({ by }) => by === window.by);
      if (!use) return stageOf(start, index + 1)(handfulOf(dice));
      const paid = afterPaying(start, window, index, use.source);
      if (!use.source.reroll) return paid(0)(withChanges(dice, use.source.changes));
      return paid(use.picked.length)(handfulOf(dice.filter((_, die) => !use.picked.includes(die))));
    },
  };
}
