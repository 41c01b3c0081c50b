// Warnings on legal choices that could bankrupt or imprison the player.
import { AT, stepsBetween } from '@shared/battle-monopoly/board';
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { amountOn, spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, type Arrival, type Table } from '@shared/battle-monopoly/table';
import type { Reason } from '@shared/play';
import { trapAt } from './abilities/traps';
import { LONGEST_ROLL } from './dice';
import type { Frame } from './frames';
import { debtsIn } from './money/cash';
import { bankValue, raisable } from './money/raising';
import { owned } from './property/holdings';
import { interestDue } from './property/mortgages';
import { landingCharge } from './property/prices';

export type Warned = { warning?: Reason };

/** The most that an Adventure card takes at once, on the Loss Table, the Noble's or the Crime Boss's. */
export const worstAdventure = (table: Table): number =>
  Math.max(100, amountOn(table, 'RA-14', 'pay', 0), amountOn(table, 'RA-16', 'pay', 0));

export const ruinWarning = (table: Table, id: CharacterId, most: number, income = 0): Warned =>
  most > 0 && raisable(table, id) + income < most
    ? { warning: { reason: `It may cost ${dollars(most)}, which is more than you can raise.`, rule: 'MB-18' } }
    : {};

export const firstWarning = (...warnings: Warned[]): Warned => warnings.find(({ warning }) => warning) ?? {};

function whyTrapped(table: Table, id: CharacterId, space: number): Reason | undefined {
  if (space === AT.goToJail) return { reason: 'That space sends you to Jail.', rule: 'MB-13' };
  const trap = trapAt(table, id, space);
  if (trap === 'captured')
    return { reason: `An Imperial owns the ${spaceName(table, space)}, so you would be captured.`, rule: 'BM-85' };
  return trap ? { reason: 'An Imperial owns the chamber, so you would be frozen.', rule: 'BM-87' } : undefined;
}

/** For a choice whose destination is known. A token that `walks` there collects Go money on the way. */
export function landingWarning(
  table: Table,
  id: CharacterId,
  space: number,
  how: 'walks' | 'jumps',
  cardRent: Arrival['cardRent'] = null,
): Warned {
  const from = playerIn(table, id).space;
  const passesGo = how === 'walks' && from !== AT.go && stepsBetween(from, AT.go) < stepsBetween(from, space);
  const trap = whyTrapped(table, id, space);
  return firstWarning(
    ruinWarning(
      table,
      id,
      landingCharge(table, id, space, LONGEST_ROLL, { cardRent }),
      passesGo ? table.settings.salary : 0,
    ),
    trap ? { warning: trap } : {},
  );
}

/** For a card whose effects are known. */
export function cardWarning(table: Table, id: CharacterId, effects: Frame[]): Warned {
  const move = effects.find((frame) => frame.type === 'advanceTo');
  return move
    ? landingWarning(table, id, move.to, 'walks', move.cardRent)
    : ruinWarning(table, id, debtsIn(effects, id));
}

/** MB-11: a fine that bankrupts the loser brings their mortgages, and the interest on them. */
export function fineWarning(table: Table, winner: CharacterId, loser: CharacterId, fine: number): Warned {
  const { cash, items } = playerIn(table, loser);
  const properties = owned(table, loser);
  if (raisable(table, loser) >= fine) return {};
  const inherited = bankValue(table, winner, { cash, properties, cards: items });
  const interest = interestDue(table, properties);
  if (raisable(table, winner) + inherited >= interest) return {};
  const reason = `${nameOf(loser)} would go bankrupt, leaving you ${dollars(interest)} of mortgage interest that you cannot raise.`;
  return { warning: { reason, rule: 'MB-11' } };
}
