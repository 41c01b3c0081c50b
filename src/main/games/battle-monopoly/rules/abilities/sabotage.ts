// Artoo's sabotage of a starship, and its repair (BM-95, BR-56).
import { STARSHIPS } from '@shared/battle-monopoly/board';
import { nameOf } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn, type Player, type Table } from '@shared/battle-monopoly/table';
import { rollAndLog } from '../dice';
import type { FrameOf } from '../frames';
import { owing } from '../money/cash';
import { playersLeft } from '../players';
import type { Entry } from '../prompt';
import { changeDeed, logDeeds } from '../property/deeds';
import { owned, ownerOf } from '../property/holdings';
import { spanOver } from '../spans';
import { interrupt, type Play } from '../state';
import { ruinWarning } from '../warnings';

export const REPAIR_PER_PIP = 10;

export function sabotage(play: Play, { player, space }: FrameOf<'sabotage'>): void {
  const isOwned = ownerOf(play.table, space) !== null;
  changeDeed(play.table, space, { sabotage: isOwned ? 'untilRepaired' : spanOver(playersLeft(play.table)) });
  const effect = isOwned ? 'earns no rent until it is repaired' : 'cannot be bought for a turn';
  logDeeds(
    play,
    [space],
    player,
    'BR-56',
    `${nameOf(player)} sabotaged the ${spaceName(play.table, space)}, which ${effect}.`,
  );
}

export function repairEntries(table: Table, { id }: Player): Entry[] {
  return owned(table, id, STARSHIPS)
    .filter((space) => deedIn(table, space).sabotage)
    .map((space) => ({
      id: `repair:${space}`,
      verb: 'repair',
      label: `Repair the ${spaceName(table, space)}`,
      detail: `It costs a die times ${dollars(REPAIR_PER_PIP)}, and earns no rent until then.`,
      ...ruinWarning(table, id, 6 * REPAIR_PER_PIP),
      space,
      effects: [{ type: 'repair', player: id, space }],
    }));
}

export function repair(play: Play, { player, space }: FrameOf<'repair'>): void {
  const die = rollAndLog(play, player, 1, 'BR-56', (face) => `${nameOf(player)} rolled ${face} for the repair.`);
  const debt = owing(player, die * REPAIR_PER_PIP, 'BR-56', `to repair the ${spaceName(play.table, space)}`);
  interrupt(play, { ...debt, then: [{ type: 'repaired', player, space }] });
}

export function repaired(play: Play, { player, space }: FrameOf<'repaired'>): void {
  changeDeed(play.table, space, { sabotage: null });
  logDeeds(play, [space], player, 'BR-56');
}
