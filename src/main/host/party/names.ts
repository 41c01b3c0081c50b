// A name is all that tells people apart in a game, so whoever has a name has its seats.
import { isSameName } from '@shared/play';
import type { Guest, GuestBook } from '../../storage/guest-book';
import { without } from './stage';

/** A second Ada is Ada 2. */
export function distinctName(wanted: string, taken: (string | null)[]): string {
  const stem = [...wanted].slice(0, 18).join('').trim();
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : `${stem} ${count}`;
    if (!taken.some((other) => isSameName(other, name))) return name;
  }
}

/** The game at which a name is given. `campaign` is its campaign's `created_at`. */
export interface Naming {
  campaign: string;
  branch: number;
  /** The campaign's other branches that can still be played. */
  others(): number[];
}

export function withdrawName({ guests }: GuestBook, campaign: string, name: string): void {
  for (const guest of guests) if (guest.names[campaign] === name) guest.names = without(guest.names, [campaign]);
}

/**
 * The seats of this name are this guest's, in this game and the campaign's later ones. Those of its other games are
 * not, or typing a rival's name would show a guest the rival's dials there.
 */
export function giveName(book: GuestBook, guest: Guest, name: string, { campaign, branch, others }: Naming): void {
  const strangerAt = guest.names[campaign] === name ? (guest.strangerAt[campaign] ?? []) : others();
  guest.strangerAt[campaign] = strangerAt.filter((id) => id !== branch);
  withdrawName(book, campaign, name);
  guest.names[campaign] = guest.name = name;
}
