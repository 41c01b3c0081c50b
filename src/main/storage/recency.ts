import type { Sql } from './sql';

/** Campaigns and branches are ordered by one counter, because the clock can tie or be put back. Gives its new value. */
export function touchCampaign(sql: Sql, id: number): number {
  const recency = (sql.get<{ top: number | null }>('SELECT max(recency) AS top FROM campaigns')?.top ?? 0) + 1;
  sql.run('UPDATE campaigns SET recency = ? WHERE id = ?', recency, id);
  return recency;
}
