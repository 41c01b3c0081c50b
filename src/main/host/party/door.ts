// Who is let in: a newcomer with the table's key, or a guest with their own token.
import { hash, randomBytes } from 'node:crypto';
import { Refusal } from '@engine/refusal';
import { VERSION, isToken, type Handshake, type TurnedAway } from '@shared/protocol/party';
import type { Guest, GuestBook } from '../../storage/guest-book';

/** Sixteen of these make 80 bits. No two look alike, since the link may have to be typed into a TV. */
const KEY_LETTERS = '0123456789abcdefghjkmnpqrstvwxyz';
const KEY_LENGTH = 16;

/** Past this many, the one who was here longest ago and has no seat is forgotten. */
const MOST_REMEMBERED = 500;

export class NoEntry extends Refusal {
  readonly why: TurnedAway;

  constructor(cause: TurnedAway['cause'], message: string) {
    super(message);
    this.why = { cause, message };
  }
}

export const newKey = (): string =>
  Array.from(randomBytes(KEY_LENGTH), (byte) => KEY_LETTERS[byte % KEY_LETTERS.length]).join('');

export const emptyBook = (): GuestBook => ({
  key: newKey(),
  address: null,
  port: null,
  publicUrl: null,
  isLocked: false,
  campaigns: [],
  guests: [],
  claims: {},
  open: null,
});

/** Only hashes are compared, so the time that it takes says nothing of a key or a token. */
const hashOf = (secret: string) => hash('sha256', secret);

/** Gives the guest, who is added to the book if they are new. `isNeeded` keeps one from being forgotten. */
export function letIn(book: GuestBook, handshake: Handshake, isNeeded: (guest: Guest) => boolean): Guest {
  if (handshake.version !== VERSION)
    throw new NoEntry('version', 'This is another version of Yavin Tabletop than the host has. Load the link again.');
  const [key, token] = [hashOf(handshake.key), hashOf(handshake.token)];
  const known = book.guests.find((guest) => guest.token === token);
  if (key !== hashOf(book.key) && key !== known?.key)
    throw new NoEntry('key', "That link's key is not this table's. Ask the host for the link again.");
  if (!known && !(handshake.isNew && isToken(handshake.token)))
    throw new NoEntry('token', 'That token is not known at this table, or the host has withdrawn it.');
  if (!known && book.isLocked) throw new NoEntry('locked', 'The host has locked the table, so nobody new can join.');

  const id = Math.max(0, ...book.guests.map((guest) => guest.id)) + 1;
  const guest = known ?? { id, token, key, name: null, names: {}, isWatching: false, routine: null, cover: null };
  const idle = book.guests.filter((other) => !isNeeded(other));
  const forgotten = idle.find(({ names }) => Object.keys(names).length === 0) ?? idle[0];
  const isCrowded = !known && book.guests.length >= MOST_REMEMBERED;
  book.guests = [...book.guests.filter((other) => other !== guest && !(isCrowded && other === forgotten)), guest];
  return guest;
}
