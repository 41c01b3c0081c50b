// A line of news, and the person whom it is worded for.
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { spaceNames } from '@shared/battle-monopoly/edition';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import type { Account } from '@shared/battle-monopoly/table';
import { listed } from '@shared/words';
import type { MonopolyUpdate } from '../state';

export interface News {
  /** Whom the line is about: the other party, if there is one. */
  who: CharacterId;
  did: string;
  detail: string;
}

export interface Reader extends Pick<MonopolyUpdate, 'view' | 'aids'> {
  /** All that the person plays, the one whose turn it is first. */
  seats: [CharacterId, ...CharacterId[]];
}

export type Of<Type extends MonopolyEvent['type']> = MonopolyEvent & { type: Type };

export const plays = ({ seats }: Reader, account: Account | null | undefined) => seats.some((id) => id === account);
export const you = ({ seats }: Reader, id: CharacterId) => (seats.length > 1 ? nameOf(id) : 'you');
export const names = ({ view }: Reader, spaces: number[]) => listed(spaceNames(view, [...new Set(spaces)]));
export const spacesIn = ({ deeds }: Of<'deedsChanged'>) => Object.keys(deeds).map(Number);
