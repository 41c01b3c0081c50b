// The odds of the dice, and of a fight with a card's opponent.
import type { FightOdds } from '@shared/battle-monopoly/aids';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { Table } from '@shared/battle-monopoly/table';
import { fightOdds } from '../../odds/fights';
import { against, cardOpponent, strengthOf, type Stat } from '../../rules/fights/strength';

export const MEAN_FACE = 3.5;

/** The average cost of a roll on the Loss Table. */
export const LOSS_TABLE = 60;

export const oddsAgainstFoe = (table: Table, id: CharacterId, stat: Stat, foeAttack: number): FightOdds =>
  fightOdds(strengthOf(table, id, stat, against.card(null)), cardOpponent('', foeAttack));
