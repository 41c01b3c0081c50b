import { Match, openingPosition, type Origin, type Position, type Recorder } from '@engine/match';
import { Refusal, messageOf } from '@engine/refusal';
import { DEFAULT_SETTINGS, settingsSchema, type GameSummary, type Settings } from '@shared/ipc';
import type { Choice, GameEvent, Holders } from '@shared/play';
import type { Database } from 'better-sqlite3';
import { gameById } from '../games/registry';
import { openDatabase } from './database';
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
  events: string;
  state: Buffer;
  checkpoint: number | null;
}

const jsonOrNull = (value: unknown) => (value === null ? null : JSON.stringify(value));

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
          'INSERT INTO games (game, setup, seed, holders, round, created_at, played_at) VALUES (?, ?, ?, ?, 0, ?, ?)',
        )
        .run(origin.game.id, JSON.stringify(origin.setup), origin.seed, JSON.stringify(holders), now, now);
      const id = Number(lastInsertRowid);
      const record = this.recorder(id, origin, null);
      record(opening);
      return { id, holders, match: new Match(origin, opening, record) };
    })();
  }

  /** Reads the last stored state. No rule is run again, so a later correction cannot change an old game. */
  open(id: number): SavedGame {
    const row = this.database.prepare<[number], GameRow>('SELECT * FROM games WHERE id = ?').get(id);
    if (!row) throw new Refusal('That saved game no longer exists.');
    const game = gameById(row.game);
    try {
      const origin = { game, setup: JSON.parse(row.setup) as unknown, seed: row.seed };
      const { position, checkpoint } = this.lastPosition(id);
      if (position.state.version > game.version) throw new Error('it was saved by a newer version of Yavin Tabletop');
      const match = new Match(origin, position, this.recorder(id, origin, checkpoint));
      return { id, match, holders: JSON.parse(row.holders) as Holders };
    } catch (error) {
      throw new Refusal(`That saved game cannot be opened: ${messageOf(error)}.`);
    }
  }

  latestUnfinished(game?: string): GameSummary | null {
    const row = this.database
      .prepare<[string | null], GameRow>(
        'SELECT * FROM games WHERE result IS NULL AND game = coalesce(?, game) ORDER BY played_at DESC, id DESC LIMIT 1',
      )
      .get(game ?? null);
    if (!row) return null;
    const people = Object.values(JSON.parse(row.holders) as Holders).flatMap((holder) =>
      holder.type === 'person' ? [holder.name] : [],
    );
    return { id: row.id, game: row.game, round: row.round, players: [...new Set(people)], playedAt: row.played_at };
  }

  log(id: number): GameEvent[] {
    const rows = this.database
      .prepare<[number], string>('SELECT events FROM steps WHERE game_id = ? ORDER BY step')
      .pluck()
      .all(id);
    return rows.flatMap((events) => JSON.parse(events) as GameEvent[]);
  }

  setHolders(id: number, holders: Holders): void {
    this.database.prepare('UPDATE games SET holders = ? WHERE id = ?').run(JSON.stringify(holders), id);
  }

  get settings(): Settings {
    const stored = this.database.prepare<[], string>("SELECT value FROM settings WHERE name = 'table'").pluck().get();
    return settingsSchema.catch(DEFAULT_SETTINGS).parse(stored && JSON.parse(stored));
  }

  set settings(settings: Settings) {
    this.database.prepare("INSERT OR REPLACE INTO settings VALUES ('table', ?)").run(JSON.stringify(settings));
  }

  private lastPosition(id: number): { position: Position; checkpoint: Checkpoint } {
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
    const position = {
      step: last.step,
      choice: JSON.parse(last.choice ?? 'null') as Choice | null,
      events: JSON.parse(last.events) as GameEvent[],
      state: decodeState(last.state, checkpoint),
    };
    return { position, checkpoint };
  }

  private recorder(id: number, { game }: Origin, initial: Checkpoint | null): Recorder {
    const insert = this.database.prepare('INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)');
    const touch = this.database.prepare('UPDATE games SET round = ?, result = ?, played_at = ? WHERE id = ?');
    let latest = initial;
    return ({ step, choice, events, state }) => {
      const { blob, checkpoint } = encodeState(state, step, latest);
      try {
        this.database.transaction(() => {
          insert.run(
            id,
            step,
            jsonOrNull(choice),
            JSON.stringify(events),
            blob,
            checkpoint.step === step ? null : checkpoint.step,
          );
          touch.run(game.round(state), jsonOrNull(game.result(state)), new Date().toISOString(), id);
        })();
      } catch (error) {
        throw new Error(`The choice could not be saved: ${messageOf(error)}.`, { cause: error });
      }
      latest = checkpoint;
    };
  }
}
