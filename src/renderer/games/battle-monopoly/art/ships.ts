// Which model stands for each unit and starship.
import { AT } from '@shared/battle-monopoly/board';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { Force } from '@shared/battle-monopoly/table';
import { otherSide, type Side } from '@shared/play';

const UNIT_SHIPS: Record<Side, Record<keyof Force, string>> = {
  rebels: { fighters: 'xwing', capitals: 'yt1300' },
  imperials: { fighters: 'tiefighter', capitals: 'destroyer' },
};

/** BM-21: mercs fly the other side's fighter. */
export const unitShip = (owner: CharacterId, unit: keyof Force, areMercs: boolean): string =>
  UNIT_SHIPS[areMercs ? otherSide(sideOf(owner)) : sideOf(owner)][unit];

export const STARSHIP_ART: Record<number, string> = {
  [AT.tieFighter]: 'tiefighter',
  [AT.falcon]: 'yt1300',
  [AT.xWing]: 'xwing',
  [AT.starDestroyer]: 'destroyer',
};
