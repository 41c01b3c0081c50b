// The part of a landing's worth on which every level agrees.
import { spaceAt } from '@shared/battle-monopoly/board';
import { sideOf } from '@shared/battle-monopoly/characters';
import { GO_LANDING, GO_PASSING } from '@shared/battle-monopoly/figures';
import type { Player, Table } from '@shared/battle-monopoly/table';
import { trapAt } from '../../rules/abilities/traps';
import { jailingWorth } from './ground';

const CARD_SPACE = { own: 70, enemy: 15 };
const HELD_BY_THE_EMPIRE = -250;

/** What a level makes of the Adventures in its own territory and in the enemy's. */
type Territories = Record<'own' | 'enemy', number>;

const whoseIs = ({ id }: Player, space: number) => (spaceAt(space).alignment === sideOf(id) ? 'own' : 'enemy');

export const territoryWorth = (territories: Territories, player: Player, space: number): number =>
  spaceAt(space).alignment === 'neutral' ? 0 : territories[whoseIs(player, space)];

/** For a space that neither charges nor can be owned, and null for any other. Go's salary is left to `STEP`. */
export function freeSpaceWorth(table: Table, player: Player, space: number): number | null {
  switch (spaceAt(space).kind) {
    case 'go':
      return GO_LANDING - GO_PASSING;
    case 'goToJail':
      return jailingWorth(player, space);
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
