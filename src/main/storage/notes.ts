// Lines of the log about what was done to a game outside its rules. They are kept apart from the steps, so that
// writing one moves no game on, and undo cannot wipe one out.
import { SIDES, personSchema } from '@shared/play';
import { z } from 'zod';
import { readJson } from './failures';
import { MARKS, holdersSchema } from './rows';
import { now, type Sql } from './sql';

export const noteSchema = z.strictObject({
  /**
   * `seats` changed hands, or are `promised` from the next round. A `start` is where a branch or a copy began, a `loss`
   * is what a repair could not save, a `clock` sets or clears the finishing time, an `unfair` try at a challenge sets no
   * best, and a `remark` only informs the players.
   */
  kind: z.enum(['seats', 'promised', 'start', 'friendly', 'loss', 'clock', 'unfair', 'remark']),
  text: z.string().max(4000),
  round: z.int().min(0),
  at: z.iso.datetime(),
  /** The people who must keep to a side for the rest of this round. */
  bound: z
    .array(z.strictObject({ name: personSchema, side: z.enum(SIDES) }))
    .max(16)
    .optional(),
  /** Who is promised each seat. */
  holders: holdersSchema.optional(),
  finishAt: z.iso.datetime().optional(),
  /** The kind of file that the game was written to, or read from. */
  copy: z.enum(['export', 'backup', 'bugReport']).optional(),
});
export type Note = z.infer<typeof noteSchema>;
export type NewNote = Omit<Note, 'round' | 'at'>;

/** It follows the events of the step with this number. */
export type PlacedNote = Note & { id: number; step: number };

const jsonOf = ({ kind, text, round, at, bound, holders, finishAt, copy }: Note) =>
  JSON.stringify({ kind, text, round, at, bound, holders, finishAt, copy });

/** One branch's notes. */
export class Notes {
  /** By their stored text. The rows are fetched each time, since another process may have added one. */
  private readonly parsed = new Map<string, Note | null>();

  constructor(
    private readonly sql: Sql,
    private readonly branch: number,
  ) {}

  /** In the order of the log. */
  all(): PlacedNote[] {
    const query = 'SELECT id, step, note FROM notes WHERE branch_id = ? ORDER BY step, id';
    return this.sql
      .all<{ id: number; step: number; note: string }>(query, this.branch)
      .flatMap(({ id, step, note }) => {
        const read = this.parsed.get(note) ?? readJson(noteSchema, note);
        this.parsed.set(note, read);
        return read ? { ...read, id, step } : [];
      });
  }

  /** The newest note's id, or 0 if there is none. */
  lastId(): number {
    return (
      this.sql.get<{ id: number | null }>('SELECT max(id) AS id FROM notes WHERE branch_id = ?', this.branch)?.id ?? 0
    );
  }

  /** At the branch's present step. */
  add(note: NewNote): void {
    const head = this.sql.get<{ step: number; round: number }>(
      'SELECT step, steps.round FROM branches JOIN steps ON steps.id = head WHERE branches.id = ?',
      this.branch,
    );
    if (!head) throw new Error('its steps are missing');
    this.place({ ...note, ...head, at: now() });
  }

  place(note: Note & { step: number }): void {
    this.sql.insert('notes', { branch_id: this.branch, step: note.step, note: jsonOf(note) });
  }

  /** Adds those of another computer's notes that are not here, none later than `lastStep`. Gives their kinds. */
  merge(notes: (Note & { step: number })[], lastStep: number): Note['kind'][] {
    const known = new Set(this.all().map(jsonOf));
    const fresh = notes.filter((note) => !known.has(jsonOf(note)));
    for (const note of fresh) this.place({ ...note, step: Math.min(note.step, lastStep) });
    return fresh.map(({ kind }) => kind);
  }

  /** After an undo, the later notes stay in the log, at its new end. */
  pullBackTo(step: number): void {
    this.sql.run('UPDATE notes SET step = @step WHERE branch_id = @branch AND step > @step', {
      step,
      branch: this.branch,
    });
  }

  dropAfter(step: number): void {
    this.sql.run('DELETE FROM notes WHERE branch_id = ? AND step > ?', this.branch, step);
  }
}

/** Writes in every branch of the game that can still be played, which includes one whose ending can be undone. */
export function noteInGame(sql: Sql, game: number, note: NewNote): void {
  const branches = sql.all<{ id: number; step: number }>(
    `SELECT branches.id, step FROM branches JOIN steps ON steps.id = head
     WHERE branches.game_id = ? AND (result IS NULL OR marks & ${MARKS.reveals} = 0)`,
    game,
  );
  for (const { id, step } of branches) {
    const notes = new Notes(sql, id);
    const last = notes.all().at(-1);
    const isRepeat = note.copy !== undefined && last?.step === step && last.copy === note.copy;
    if (!isRepeat) notes.add(note);
  }
}

const COPY_WORDS = { export: 'exported', backup: 'restored from a backup', bugReport: 'put in a bug report' };

/** A file of the game holds its dials, its decks and its dice to come, so the players are told of each one. */
export function noteCopy(sql: Sql, game: number, copy: NonNullable<Note['copy']>): void {
  const text = `The game was ${COPY_WORDS[copy]} here. Such a file holds its secrets too.`;
  if (sql.get('SELECT 1 FROM games WHERE id = ? AND friendly = 0', game))
    noteInGame(sql, game, { kind: 'remark', text, copy });
}
