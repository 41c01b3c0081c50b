// Who is let in: a newcomer with the table's key, or a guest with their own token.
import { hash, randomBytes } from 'node:crypto';
import { Refusal } from '@engine/refusal';
import { VERSION, isToken, type Handshake, type TurnedAway } from '@shared/protocol/party';
import type { Guest, GuestBook } from '../../storage/guest-book';

/** Sixteen of these make 80 bits. No two look alike, since the link may have to be typed into a TV. */
const KEY_LETTERS = '0123456789abcdefghjkmnpqrstvwxyz';
const KEY_LENGTH = 16;

/** Past this many, the one who was here longest ago and has no seat is forgotten. */
export const MOST_REMEMBERED = 500;
const FORMER_KEYS = 100;

export class NoEntry extends Refusal {
  readonly why: TurnedAway;

  constructor(cause: TurnedAway['cause'], message: string) {
    super(message);
    this.why = { cause, message };
  }
}

const newKey = (): string =>
  Array.from(randomBytes(KEY_LENGTH), (byte) => KEY_LETTERS[byte % KEY_LETTERS.length]).join('');

export const emptyBook = (): GuestBook => ({
  key: newKey(),
  formerKeys: [],
  address: null,
  port: null,
  publicUrl: null,
  isLocked: false,
  campaigns: [],
  guests: [],
  lastId: 0,
  claims: {},
  claimed: null,
  open: null,
});

/** Only hashes are compared, so the time that it takes says nothing of a key or a token. */
const hashOf = (secret: string) => hash('sha256', secret);

const hasPlayed = ({ names }: Guest) => Object.keys(names).length > 0;

/** Gives the guest, or undefined for a newcomer who may come in. Throws `NoEntry`. */
export function recognise(book: GuestBook, handshake: Handshake): Guest | undefined {
  if (handshake.version !== VERSION)
    throw new NoEntry('version', 'This is another version of Yavin Tabletop than the host has. Load the link again.');
  const [key, token] = [hashOf(handshake.key), hashOf(handshake.token)];
  const known = book.guests.find((guest) => guest.token === token);
  if (key !== hashOf(book.key) && !(known && book.formerKeys.includes(key)))
    throw new NoEntry('key', "That link's key is not this table's. Ask the host for the link again.");
  if (!known && !(handshake.isNew && isToken(handshake.token)))
    throw new NoEntry('token', 'That token is not known at this table, or the host has withdrawn it.');
  if (!known && book.isLocked) throw new NoEntry('locked', 'The host has locked the table, so nobody new can join.');
  return known;
}

/** Adds a newcomer to the book. `isNeeded` keeps a guest from being forgotten to make room. */
export function enrol(book: GuestBook, token: string, isNeeded: (guest: Guest) => boolean): Guest {
  if (book.guests.length >= MOST_REMEMBERED) {
    const idle = book.guests.filter((other) => !isNeeded(other));
    const forgotten = idle.find((other) => !hasPlayed(other)) ?? idle[0];
    book.guests = book.guests.filter((other) => other !== forgotten);
  }
  const guest: Guest = {
    id: ++book.lastId,
    token: hashOf(token),
    name: null,
    names: {},
    strangerAt: {},
    bound: null,
    isWatching: false,
    routine: null,
    cover: null,
  };
  book.guests.push(guest);
  return guest;
}

/** Whoever is locked out may have put spare tokens by, so the absent who have never played are forgotten too. */
export function changeKey(book: GuestBook, isNeeded: (guest: Guest) => boolean): void {
  book.formerKeys = [...book.formerKeys, hashOf(book.key)].slice(-FORMER_KEYS);
  book.key = newKey();
  book.guests = book.guests.filter((guest) => isNeeded(guest) || hasPlayed(guest));
}
