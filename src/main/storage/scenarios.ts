// The scenarios that people have made or imported, finished or not. A game keeps its own copy, so these can change freely.
import type { Scenario } from '@shared/x-wing/scenario';
import { now, type Sql } from './sql';

export class Scenarios {
  constructor(private readonly sql: Sql) {}

  /** Each as its JSON, the newest first. */
  list(): { id: number; scenario: string }[] {
    return this.sql.all('SELECT id, scenario FROM scenarios ORDER BY id DESC');
  }

  /** Gives its id. One that was deleted meanwhile is kept as a new one. */
  keep(scenario: Scenario, id?: number): number {
    const row = { scenario: JSON.stringify(scenario), changed_at: now() };
    const isChanged =
      id !== undefined &&
      this.sql.run('UPDATE scenarios SET scenario = ?, changed_at = ? WHERE id = ?', row.scenario, row.changed_at, id) >
        0;
    return isChanged ? id : this.sql.insert('scenarios', row);
  }

  delete(id: number): void {
    this.sql.run('DELETE FROM scenarios WHERE id = ?', id);
  }
}
