// A game's steps: a tree in which each position points to the one before. Steps are added and never changed.
import type { Game, GameState } from '@engine/game';
import { TABLE, type Marks, type Position } from '@engine/match';
import type { Choice, GameEvent, Seat } from '@shared/play';
import { itemAt, refuseIfDamaged } from './failures';
import { NO_LOG, blockStart, decodeEvents, dictionaryFor, encodeEvents } from './log-codec';
import { MARKS, type StepRow } from './rows';
import { jsonOrNull, type Sql } from './sql';
import { encodeState, inflateState, isCheckpoint, parseState } from './state-codec';
import { liftEvents, liftState } from './versions';

/** A stored step, with the dictionaries that the next step's state and events are deflated with. */
export interface AppendPoint {
  id: number;
  checkpoint: { id: number; json: Buffer };
  tail: Buffer;
  /** The events of each step in its block of the log, up to its own. */
  block: GameEvent[][];
}

/** A step without its blobs. */
export interface StepInfo extends Marks {
  id: number;
  parent: number | null;
  step: number;
  round: number;
  choice: Choice | null;
}

type InfoRow = Omit<StepRow, 'events' | 'state' | 'checkpoint'>;

/** The marks of a step that no player made. Undo never goes past it, unless the game is friendly. */
export const TABLE_MARKS: Marks = { reveals: true, isSecret: false, isAutomatic: true };

/** Its choice. A choice needs a seat, and any will do. */
export const tableChoice = (seats: Seat[], option: 'fresh-chance' | 'lost'): Choice => ({
  seat: itemAt(seats, 0).id,
  decision: TABLE,
  option,
});

const INFO = 'id, parent, step, round, marks, choice';
const MISSING = 'its steps are missing';
/** A damaged pointer must not lead into another game. */
const IS_OURS = 'game_id = @game';

/** A parent always has a lower id. The query requires that, so that it ends even in a damaged file. */
const ancestry = (columns: string) => `
  WITH RECURSIVE path (id, parent, step) AS (
    SELECT id, parent, step FROM steps WHERE id = @id AND step >= @from
    UNION ALL
    SELECT steps.id, steps.parent, steps.step FROM path JOIN steps ON steps.id = path.parent WHERE steps.id < path.id AND path.step > @from
  )
  SELECT ${columns} FROM steps WHERE id IN (SELECT id FROM path) AND ${IS_OURS} ORDER BY id`;

export const marksOf = (bits: number): Marks => ({
  reveals: (bits & MARKS.reveals) > 0,
  isSecret: (bits & MARKS.isSecret) > 0,
  isAutomatic: (bits & MARKS.isAutomatic) > 0,
});

export const infoOf = ({ marks, choice, ...row }: InfoRow): StepInfo => ({
  ...row,
  choice: JSON.parse(choice ?? 'null') as Choice | null,
  ...marksOf(marks),
});

const bitsOf = (marks: Marks) =>
  (Object.keys(MARKS) as (keyof Marks)[]).reduce((bits, mark) => bits | (marks[mark] ? MARKS[mark] : 0), 0);

function encode(parent: AppendPoint | null, { step, events, state }: Position) {
  const base = isCheckpoint(step) ? null : (parent?.checkpoint ?? null);
  const log = encodeEvents(events, dictionaryFor(step, parent?.tail ?? NO_LOG));
  return { base, log, ...encodeState(state, base?.json ?? null) };
}

/** Gives states and events in the newest version. A failed read counts as this game's damage, and not the file's. */
export class Steps {
  private lastEncoded?: { from: unknown[]; encoded: ReturnType<typeof encode> };

  constructor(
    private readonly sql: Sql,
    private readonly gameId: number,
    private readonly game: Game,
  ) {}

  /** Deflates a step, and writes nothing. Appending that same step next is then quicker. */
  prepare(parent: AppendPoint | null, position: Position) {
    const from = [parent, position.step, position.state, position.events];
    if (!this.lastEncoded?.from.every((was, place) => was === from[place]))
      this.lastEncoded = { from, encoded: encode(parent, position) };
    return this.lastEncoded.encoded;
  }

  append(parent: AppendPoint | null, position: Position, marks: Marks): AppendPoint {
    const { step, choice, events, state } = position;
    const { base, blob, json, log } = this.prepare(parent, position);
    const id = this.sql.insert('steps', {
      game_id: this.gameId,
      parent: parent?.id ?? null,
      step,
      round: this.game.round(liftState(this.game, state)),
      marks: bitsOf(marks),
      checkpoint: base?.id ?? null,
      choice: jsonOrNull(choice),
      events: log.blob,
      state: blob,
    });
    const earlier = parent && step > blockStart(step) ? parent.block : [];
    return { id, checkpoint: base ?? { id, json }, tail: log.tail, block: [...earlier, events] };
  }

  info(id: number): StepInfo {
    return this.reading(() => infoOf(this.row<InfoRow>(INFO, id)));
  }

  /** From step number `from` to this one, in order. */
  path(id: number, from = 0): StepInfo[] {
    return this.reading(() => this.ancestors<InfoRow>(INFO, id, from).map(infoOf));
  }

  /** The whole path, as it is stored. */
  rows(id: number): StepRow[] {
    return this.reading(() => this.ancestors<StepRow>('*', id, 0));
  }

  state(id: number): GameState {
    return this.reading(() => liftState(this.game, this.storedState(id)));
  }

  /** In the version that wrote it. */
  storedState(id: number): GameState {
    return this.decode(id).state;
  }

  /** Each step's events, from the start of the log's block that holds step number `from`. */
  log(id: number, from = 0): { from: number; steps: GameEvent[][]; tail: Buffer } {
    return this.reading(() => {
      let tail = NO_LOG;
      const rows = this.ancestors<Pick<StepRow, 'id' | 'step' | 'events'>>('id, step, events', id, blockStart(from));
      const versions = this.versionsOf(rows.map((row) => row.id));
      const steps = rows.map((row, place) => {
        const decoded = decodeEvents(row.events, dictionaryFor(row.step, tail));
        tail = decoded.tail;
        return liftEvents(this.game, itemAt(versions, place), decoded.events);
      });
      return { from: blockStart(from), steps, tail };
    });
  }

  /** Reads what was stored. No rule is run again, so a later correction cannot change an old game. */
  load(id: number): { position: Position; end: AppendPoint } {
    return this.reading(() => {
      const { step, choice } = this.info(id);
      const { state, checkpoint } = this.decode(id);
      const { steps, tail } = this.log(id, step);
      const position = { step, choice, events: steps.at(-1) ?? [], state: liftState(this.game, state) };
      return { position, end: { id, checkpoint, tail, block: steps } };
    });
  }

  /** A game that fails a read is checked afterwards, and repaired if it is damaged. */
  reading<T>(read: () => T): T {
    try {
      return refuseIfDamaged(read);
    } catch (error) {
      this.sql.suspects.add(this.gameId);
      throw error;
    }
  }

  private decode(id: number) {
    const blobOf = (step: number) => this.row<Pick<StepRow, 'state' | 'checkpoint'>>('state, checkpoint', step);
    const { state, checkpoint } = blobOf(id);
    const base = checkpoint === null ? null : { id: checkpoint, json: inflateState(blobOf(checkpoint).state, null) };
    const json = inflateState(state, base?.json ?? null);
    return { state: parseState(json), checkpoint: base ?? { id, json } };
  }

  /** The version of each step on a path. Versions never go down along one, so a binary search finds each change. */
  private versionsOf(ids: number[]): number[] {
    const versions = ids.map(() => this.game.version);
    const versionAt = (place: number) => this.storedState(itemAt(ids, place)).version;
    for (let start = 0; start < ids.length;) {
      const version = versionAt(start);
      if (version >= this.game.version) break;
      // The last step comes first, since an old game that has not been played on has only one version.
      let [same, later] = [start, ids.length];
      for (let place = later - 1; place > same; place = (same + later) >> 1) {
        if (versionAt(place) === version) same = place;
        else later = place;
      }
      versions.fill(version, start, later);
      start = later;
    }
    return versions;
  }

  private row<Row>(columns: string, id: number): Row {
    const row = this.sql.get<Row>(`SELECT ${columns} FROM steps WHERE id = @id AND ${IS_OURS}`, {
      id,
      game: this.gameId,
    });
    if (!row) throw new Error(MISSING);
    return row;
  }

  private ancestors<Row extends { step: number }>(columns: string, id: number, from: number): Row[] {
    const { step: last } = this.row<Pick<StepRow, 'step'>>('step', id);
    const rows = this.sql.all<Row>(ancestry(columns), { id, from, game: this.gameId });
    const isWhole = last >= 0 && rows.length === Math.max(0, last - from + 1);
    if (!isWhole || rows.some(({ step }, index) => step !== from + index)) throw new Error(MISSING);
    return rows;
  }
}
