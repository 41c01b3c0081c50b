// What moving, landing and being jailed are worth, as far as every level agrees.
import { AT, BOARD, spaceAt } from '@shared/battle-monopoly/board';
import { sideOf } from '@shared/battle-monopoly/characters';
import { GO_LANDING, GO_PASSING } from '@shared/battle-monopoly/figures';
import type { Player, Table } from '@shared/battle-monopoly/table';
import { trapAt } from '../../rules/abilities/traps';
import { BAIL, onlyVisitsJail } from '../../rules/movement/jail';
import { itemsWorth } from './items';

/** Each step earns its part of the next salary. */
export const STEP_WORTH = GO_PASSING / BOARD.length;

/** A jump passes nothing, so going back gives up ground. Go itself pays, and so counts as the end of the lap. */
export const groundGained = (from: number, to: number): number => (to === AT.go ? BOARD.length : to) - from;

/** Counts the ground lost, and the Items. */
export const jailingWorth = (table: Table, player: Player, from = player.space): number =>
  (AT.jail - from) * STEP_WORTH - (onlyVisitsJail(player) ? 0 : BAIL + itemsWorth(table, player, player.items));

const CARD_SPACE = { own: 70, enemy: 15 };
const HELD_BY_THE_EMPIRE = -250;

/** What a level makes of the Adventures in its own territory and in the enemy's. */
type Territories = Record<'own' | 'enemy', number>;

const whoseIs = ({ id }: Player, space: number) => (spaceAt(space).alignment === sideOf(id) ? 'own' : 'enemy');

export const territoryWorth = (table: Table, territories: Territories, player: Player, space: number): number =>
  spaceAt(space).alignment === 'neutral' || !table.settings.adventures ? 0 : territories[whoseIs(player, space)];

/** For a space that neither charges nor can be owned, and null for any other. Go's salary is left to `STEP_WORTH`. */
export function freeSpaceWorth(table: Table, player: Player, space: number): number | null {
  switch (spaceAt(space).kind) {
    case 'go':
      return GO_LANDING - GO_PASSING;
    case 'goToJail':
      return jailingWorth(table, player, space);
    case 'freeParking':
      return table.pot;
    case 'card':
      return CARD_SPACE[whoseIs(player, space)];
    case 'jail':
      return 0;
    default:
      return null;
  }
}

export const trapWorth = (table: Table, { id }: Player, space: number): number =>
  trapAt(table, id, space) ? HELD_BY_THE_EMPIRE : 0;
