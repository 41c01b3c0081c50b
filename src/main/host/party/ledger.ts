// The guest book in memory, kept the same as on disk.
import { readGuestBook, writeGuestBook, type GuestBook } from '../../storage/guest-book';
import type { SavedGames } from '../../storage/saved-games';
import type { Sql } from '../../storage/sql';
import { emptyBook } from './door';

export class Ledger {
  private loaded: GuestBook | undefined;
  /** The book as it was last written, and to which file. */
  private written: { json: string; sql: Sql } | undefined;

  constructor(private readonly saves: { readonly store: SavedGames }) {}

  get store(): SavedGames {
    try {
      return this.saves.store;
    } catch (cause) {
      // A refusal would be passed on to a guest, and this one names the host's files.
      throw new Error('The saved games cannot be opened.', { cause });
    }
  }

  /** It is read once, so that restoring a backup cannot bring a withdrawn token back while the app runs. */
  get book(): GuestBook {
    return (this.loaded ??= readGuestBook(this.store.sql) ?? emptyBook());
  }

  /** Saves the book together with whatever else the work writes. If either fails, the book is as it was. */
  commit<T>(work: () => T): T {
    const { book } = this;
    const { sql } = this.store;
    const [before, guests] = [JSON.stringify(book), [...book.guests]];
    try {
      const { value, json } = sql.transaction(() => {
        const done = { value: work(), json: JSON.stringify(book) };
        if (done.json !== this.written?.json || sql !== this.written.sql) writeGuestBook(sql, book);
        return done;
      });
      this.written = { json, sql };
      return value;
    } catch (error) {
      // Connections hold their guests, so each stays the same object.
      const was = JSON.parse(before) as GuestBook;
      Object.assign(book, was, { guests: guests.map((guest, place) => Object.assign(guest, was.guests[place])) });
      throw error;
    }
  }
}
