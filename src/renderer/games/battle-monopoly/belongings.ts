// What a player owns: properties, in their sets, and cards.
import { LOTS, REGIONS, STARSHIPS, UTILITIES } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { regionName } from '@shared/battle-monopoly/edition';
import { deedIn, type CardId, type Player } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';

export const setsIn = (view: View): [name: string, spaces: number[]][] => [
  ...REGIONS.map((region): [string, number[]] => [regionName(view, region), LOTS[region]]),
  ['Starships', STARSHIPS],
  ['Utilities', UTILITIES],
];

/** In the order of `setsIn`. */
export const propertiesOf = (view: View, id: CharacterId): number[] =>
  setsIn(view)
    .flatMap(([, spaces]) => spaces)
    .filter((space) => deedIn(view, space).owner === id);

export const cardsOf = ({ items, held }: Player): CardId[] => [...items, ...held.map(({ card }) => card)];
