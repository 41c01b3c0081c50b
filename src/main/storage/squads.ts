// The squads that people have built or imported, legal or not. A game keeps its own copy, so these can change freely.
import { Refusal } from '@engine/refusal';
import type { Side } from '@shared/play';
import { squadSchema, type Squad } from '@shared/x-wing/squad';
import { readJson } from './failures';
import { now, type Sql } from './sql';

interface SquadRow {
  id: number;
  name: string;
  side: Side;
  ships: string;
}

/** `ships` is null if the row is damaged. */
export type StoredSquad = Omit<SquadRow, 'ships'> & { ships: Squad['ships'] | null };

const COLUMNS = 'id, name, side, ships';

const decoded = (row: SquadRow): StoredSquad => ({ ...row, ships: readJson(squadSchema.shape.ships, row.ships) });

/** SQLite's text cannot hold half a surrogate pair. */
const storable = (name: string) => name.trim().toWellFormed() || 'Unnamed squad';

export class Squads {
  constructor(private readonly sql: Sql) {}

  /** The newest first. */
  list(): StoredSquad[] {
    return this.sql.all<SquadRow>(`SELECT ${COLUMNS} FROM squads ORDER BY id DESC`).map(decoded);
  }

  get(id: number): StoredSquad {
    const row = this.sql.get<SquadRow>(`SELECT ${COLUMNS} FROM squads WHERE id = ?`, id);
    if (!row) throw new Refusal('There is no such squad.');
    return decoded(row);
  }

  /** All of them or none. Gives their ids. */
  add(squads: Squad[]): number[] {
    const insert = ({ name, side, ships }: Squad) =>
      this.sql.insert('squads', { name: storable(name), side, ships: JSON.stringify(ships), changed_at: now() });
    return this.sql.transaction(() => squads.map(insert));
  }

  change(id: number, { name, ships }: Squad): void {
    const values = [storable(name), JSON.stringify(ships), now(), id];
    this.sql.run('UPDATE squads SET name = ?, ships = ?, changed_at = ? WHERE id = ?', ...values);
  }

  delete(id: number): void {
    this.sql.run('DELETE FROM squads WHERE id = ?', id);
  }
}
