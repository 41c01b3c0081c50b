// The ground that a move gains, and what Jail and the Empire's traps take away.
import { AT, BOARD } from '@shared/battle-monopoly/board';
import { hasAbility, sideOf, type Ability } from '@shared/battle-monopoly/characters';
import { deedIn, type Player, type Table } from '@shared/battle-monopoly/table';
import { BAIL } from '../../rules/jail';
import { GO_PASSING } from '../../rules/moving';
import { isWanted } from '../../rules/players';
import { kitWorth } from './kit';

/** Each step earns its part of the next salary. */
export const STEP = GO_PASSING / BOARD.length;
export const HELD_BY_THE_EMPIRE = -250;

/** A jump passes nothing, so going back gives up ground. Go itself pays, and so counts as the end of the lap. */
export const groundGained = (from: number, to: number): number => (to === AT.go ? BOARD.length : to) - from;

/** Counts the ground lost, and the Items. */
export function jailingWorth(player: Player, from = player.space): number {
  const onlyVisits = hasAbility(player.id, 'droid') || (hasAbility(player.id, 'jailer') && !isWanted(player));
  return (AT.jail - from) * STEP - (onlyVisits ? 0 : BAIL + kitWorth(player, player.items));
}

export function isTrap(table: Table, { id }: Player, space: number): boolean {
  const { owner } = deedIn(table, space);
  const springs = (ability: Ability, at: number) => space === at && hasAbility(id, ability);
  const isSet = owner !== null && sideOf(owner) === 'imperials';
  return isSet && (springs('captured', AT.starDestroyer) || springs('carbonFreezing', AT.carbonChamber));
}
