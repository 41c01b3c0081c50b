// Who would win if the game ended now, and by how much (BR-86, BR-87).
import type { LimitRefusal } from '@shared/battle-monopoly/bargaining';
import { nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { GO_LANDING } from '@shared/battle-monopoly/figures';
import { byStanding } from '@shared/battle-monopoly/outcomes';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, type Table } from '@shared/battle-monopoly/table';
import { otherSide } from '@shared/play';
import { capitalised } from '@shared/words';
import { rivalsOf, stillIn } from '../players';
import { netWorth, worthPerHead } from './net-worth';

/** A gap that one lucky move can close. */
export const NARROW_GAP = GO_LANDING;

/** Over the best of the others, or over the other side if sides win together. It is negative for one who trails. */
export function leadOf(table: Table, id: CharacterId): number {
  if (table.settings.sideVictory) return worthPerHead(table, sideOf(id)) - worthPerHead(table, otherSide(sideOf(id)));
  return netWorth(table, id) - Math.max(...rivalsOf(table, id).map((rival) => netWorth(table, rival.id)));
}

/** Alone, or with a share in the win. */
export function wouldWin(table: Table, id: CharacterId): boolean {
  if (table.settings.sideVictory) return leadOf(table, id) > 0;
  const compare = byStanding((player) => netWorth(table, player.id));
  return rivalsOf(table, id).every((rival) => compare(playerIn(table, id), rival) <= 0);
}

/** A clause that says why the game should not be cut short, or null if it is untrue of this player. */
export function limitObjection(table: Table, id: CharacterId, cause: LimitRefusal['cause']): string | null {
  if (!stillIn(table, id)) return null;
  const { sideVictory } = table.settings;
  const lead = leadOf(table, id);
  const [who, is] = sideVictory ? [`the ${capitalised(sideOf(id))}`, 'are'] : [nameOf(id), 'is'];
  if (cause === 'tooClose')
    return lead >= -NARROW_GAP ? `${who} could snatch the win with one lucky move, and leave no time to reply` : null;
  if (!wouldWin(table, id)) return null;
  const margin =
    lead > 0 ? `ahead by ${dollars(Math.ceil(lead))}${sideVictory ? ' a player' : ''}` : 'in front on a tie';
  return `${who} ${is} ${margin}, and an earlier end would leave less time to catch up`;
}
