// Words that several screens say.
import { sideName, type Result, type Seat, type Side } from '@shared/play';

export const SIDE_NAMES: Record<Side, string> = { rebels: 'Rebel', imperials: 'Imperial' };

/** As in "a Rebel ship" or, in a mirror match, "a Red ship". */
export const sideWord = (side: Side, seats: Seat[]): string => sideName(side, seats).slice(0, -1);

export const FRIENDLY = 'Undo may go back past rolls, draws and reveals. The log shows when it did.';
export const REMATCH = 'The same house rules, with the sides swapped';
export const REVIEW = 'The chances of winning, the turning points and a debrief';
export const TRY_AGAIN = 'The same side, with new dice';

export const verdict = ({ winner }: Result, seats: Seat[] = []): string =>
  winner === 'draw' ? 'A draw' : `The ${sideName(winner, seats)} win`;

const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A damaged time must not keep a screen from being drawn. */
export const when = (time: string): string =>
  Number.isNaN(Date.parse(time)) ? '' : DATE_AND_TIME.format(new Date(time));
