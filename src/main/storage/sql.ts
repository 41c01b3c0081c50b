import type { Database, Statement } from 'better-sqlite3';

/** A connection that prepares each statement once. */
export class Sql {
  private readonly statements = new Map<string, Statement>();

  constructor(readonly database: Database) {}

  private prepared(text: string): Statement {
    const statement = this.statements.get(text) ?? this.database.prepare(text);
    this.statements.set(text, statement);
    return statement;
  }

  get<Row>(text: string, ...values: unknown[]): Row | undefined {
    return this.prepared(text).get(...values) as Row | undefined;
  }

  all<Row>(text: string, ...values: unknown[]): Row[] {
    return this.prepared(text).all(...values) as Row[];
  }

  /** Gives how many rows changed. */
  run(text: string, ...values: unknown[]): number {
    return this.prepared(text).run(...values).changes;
  }

  /** Gives the new row's id. The names are the program's own, never a user's. */
  insert(table: string, row: Record<string, unknown>): number {
    const names = Object.keys(row);
    const text = `INSERT INTO ${table} (${names.join(', ')}) VALUES (${names.map(() => '?').join(', ')})`;
    return Number(this.prepared(text).run(...Object.values(row)).lastInsertRowid);
  }

  /** It takes the write lock first, so that it waits for another writer and does not fail halfway. */
  transaction<T>(work: () => T): T {
    return this.database.transaction(work).immediate();
  }
}

export const now = (): string => new Date().toISOString();
export const jsonOrNull = (value: unknown): string | null => (value === null ? null : JSON.stringify(value));
