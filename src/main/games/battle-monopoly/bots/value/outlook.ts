// What every judgement of the searching levels rests on: the time left, who is with whom, and the money to hand.
import { PROPERTIES } from '@shared/battle-monopoly/board';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { deedIn, playerIn, type Table } from '@shared/battle-monopoly/table';
import { rentRates } from '../../odds/rents';
import { lastRound } from '../../rules/ending/finishing-time';
import { isGarrisoned } from '../../rules/property/holdings';

/** Income is discounted over this many rounds, since war and ruin cut it short. */
export const FORESIGHT = 20;

/** Infinite with no round limit. */
export const roundsLeft = (table: Table): number =>
  Math.max(0, lastRound(table) - table.round) + table.queue.length / table.order.length;

/** What a dollar a round is worth from now on. */
export const annuity = (rounds: number, foresight = FORESIGHT): number =>
  foresight * (1 - Math.exp(-rounds / foresight));

/** From 1 with no end in sight, to 0 at the end, when only net worth counts. */
export const timeShare = (table: Table): number => annuity(roundsLeft(table)) / FORESIGHT;

/** The computer plays for its side even when only one player can win, for as long as there is another side. */
export const areAllies = ({ players }: Table, one: CharacterId, other: CharacterId): boolean =>
  one === other ||
  (sideOf(one) === sideOf(other) && players.some(({ id, isBankrupt }) => !isBankrupt && sideOf(id) !== sideOf(one)));

/** How many times its rent this space earns from its owner's enemies in a round. What an ally pays is no gain. */
export function trafficAt(table: Table, owner: CharacterId, space: number): number {
  let traffic = 0;
  for (const { id, isBankrupt } of table.players)
    if (!isBankrupt && !areAllies(table, owner, id)) traffic += rentRates(id)[space] ?? 0;
  return traffic;
}

/** Cash, and the mortgages that can be had without selling a unit. */
export function fundsOf(table: Table, id: CharacterId): number {
  let funds = playerIn(table, id).cash;
  for (const space of PROPERTIES) {
    const { owner, isMortgaged } = deedIn(table, space);
    if (owner === id && !isMortgaged && !isGarrisoned(table, space)) funds += mortgageValue(table, space);
  }
  return funds;
}
