import { Match, openingPosition, type Origin, type Position, type Recorder } from '@engine/match';
import { Refusal, messageOf } from '@engine/refusal';
import { DEFAULT_SETTINGS, settingsSchema, type GameSummary, type Settings } from '@shared/ipc';
import { holderSchema, type Choice, type GameEvent, type Holders } from '@shared/play';
import Sqlite, { type Database } from 'better-sqlite3';
import { z } from 'zod';
import { gameById } from '../games/registry';
import { openDatabase } from './database';
import { NO_LOG, decodeLog, encodeEvents } from './log-codec';
import { decodeCheckpoint, decodeState, encodeState, type Checkpoint } from './state-codec';

/** Its match commits each choice before moving on. */
export interface SavedGame {
  id: number;
  match: Match;
  holders: Holders;
}

interface GameRow {
  id: number;
  game: string;
  setup: string;
  seed: number;
  holders: string;
  round: number;
  played_at: string;
}

interface StepRow {
  step: number;
  choice: string | null;
  state: Buffer;
  checkpoint: number | null;
}

/** What the next step's state and events are deflated with. */
interface Dictionaries {
  checkpoint: Checkpoint | null;
  tail: Buffer;
}

const jsonOrNull = (value: unknown) => (value === null ? null : JSON.stringify(value));

const holdersSchema = z.record(z.string(), holderSchema);

/** Null if the text is damaged. */
function readJson<T>(schema: z.ZodType<T>, text = ''): T | null {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

const cannotOpen = (why: string) => new Refusal(`That saved game cannot be opened: ${why}.`);

function refuseIfDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw cannotOpen(`it is damaged (${messageOf(error)})`);
  }
}

export class SavedGames {
  private readonly database: Database;

  constructor(file: string) {
    this.database = openDatabase(file);
  }

  close(): void {
    this.database.close();
  }

  create(origin: Origin, holders: Holders): SavedGame {
    const opening = openingPosition(origin);
    const now = new Date().toISOString();
    return this.database.transaction(() => {
      const { lastInsertRowid } = this.database
        .prepare(
          'INSERT INTO games (game, setup, seed, holders, round, created_at, played_at, recency) VALUES (?, ?, ?, ?, 0, ?, ?, 0)',
        )
        .run(origin.game.id, JSON.stringify(origin.setup), origin.seed, JSON.stringify(holders), now, now);
      const id = Number(lastInsertRowid);
      const record = this.recorder(id, origin, { checkpoint: null, tail: NO_LOG });
      record(opening);
      return { id, holders, match: new Match(origin, opening, record) };
    })();
  }

  /** Reads the last stored state. No rule is run again, so a later correction cannot change an old game. */
  open(id: number): SavedGame {
    const row = this.database.prepare<[number], GameRow>('SELECT * FROM games WHERE id = ?').get(id);
    if (!row) throw new Refusal('That saved game no longer exists.');
    const game = gameById(row.game);
    const { position, ...dictionaries } = refuseIfDamaged(() => this.lastPosition(id));
    if (position.state.version > game.version) throw cannotOpen('it was saved by a newer version of Yavin Tabletop');
    return refuseIfDamaged(() => {
      const origin = { game, setup: JSON.parse(row.setup) as unknown, seed: row.seed };
      const match = new Match(origin, position, this.recorder(id, origin, dictionaries));
      const holders = readJson(holdersSchema, row.holders);
      if (!holders || match.seats.some((seat) => !holders[seat.id])) throw new Error('its players cannot be read');
      return { id, match, holders };
    });
  }

  latestUnfinished(game?: string): GameSummary | null {
    const row = this.database
      .prepare<[string | null], GameRow>(
        'SELECT * FROM games WHERE result IS NULL AND game = coalesce(?, game) ORDER BY recency DESC LIMIT 1',
      )
      .get(game ?? null);
    if (!row) return null;
    const people = Object.values(readJson(holdersSchema, row.holders) ?? {}).flatMap((holder) =>
      holder.type === 'person' ? [holder.name] : [],
    );
    return { id: row.id, game: row.game, round: row.round, players: [...new Set(people)], playedAt: row.played_at };
  }

  log(id: number): GameEvent[] {
    return refuseIfDamaged(() => this.readLog(id).steps.flat());
  }

  setHolders(id: number, holders: Holders): void {
    this.database.prepare('UPDATE games SET holders = ? WHERE id = ?').run(JSON.stringify(holders), id);
  }

  get settings(): Settings {
    const stored = this.database.prepare<[], string>("SELECT value FROM settings WHERE name = 'table'").pluck().get();
    return readJson(settingsSchema, stored) ?? DEFAULT_SETTINGS;
  }

  set settings(settings: Settings) {
    this.database.prepare("INSERT OR REPLACE INTO settings VALUES ('table', ?)").run(JSON.stringify(settings));
  }

  private readLog(id: number) {
    const select = this.database.prepare<[number], Buffer>('SELECT events FROM steps WHERE game_id = ? ORDER BY step');
    return decodeLog(select.pluck().all(id));
  }

  private lastPosition(id: number): { position: Position } & Dictionaries {
    const stepAtOrBefore = (step: number) => {
      const row = this.database
        .prepare<[number, number], StepRow>(
          'SELECT * FROM steps WHERE game_id = ? AND step <= ? ORDER BY step DESC LIMIT 1',
        )
        .get(id, step);
      if (!row) throw new Error('its steps are missing');
      return row;
    };
    const last = stepAtOrBefore(Number.MAX_SAFE_INTEGER);
    const base = last.checkpoint === null ? last : stepAtOrBefore(last.checkpoint);
    const checkpoint = decodeCheckpoint(base.step, base.state);
    const { steps, tail } = this.readLog(id);
    const position = {
      step: last.step,
      choice: JSON.parse(last.choice ?? 'null') as Choice | null,
      events: steps.at(-1) ?? [],
      state: decodeState(last.state, checkpoint),
    };
    return { position, checkpoint, tail };
  }

  private recorder(id: number, { game }: Origin, initial: Dictionaries): Recorder {
    const insert = this.database.prepare('INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)');
    // Games are ordered by a counter, because the clock can tie or be put back.
    const touch = this.database.prepare(
      'UPDATE games SET round = ?, result = ?, played_at = ?, recency = (SELECT max(recency) + 1 FROM games) WHERE id = ?',
    );
    let latest = initial;
    return ({ step, choice, events, state }) => {
      const { blob, checkpoint } = encodeState(state, step, latest.checkpoint);
      const log = encodeEvents(events, latest.tail);
      try {
        this.database.transaction(() => {
          insert.run(id, step, jsonOrNull(choice), log.blob, blob, checkpoint.step === step ? null : checkpoint.step);
          touch.run(game.round(state), jsonOrNull(game.result(state)), new Date().toISOString(), id);
        })();
      } catch (error) {
        const isTaken = error instanceof Sqlite.SqliteError && error.code === 'SQLITE_CONSTRAINT_PRIMARYKEY';
        const why = isTaken ? 'this game has been played on elsewhere, so open it again' : messageOf(error);
        throw new Error(`The choice could not be saved: ${why}.`, { cause: error });
      }
      latest = { checkpoint, tail: log.tail };
    };
  }
}
