// The best win of each challenge. It belongs to no campaign, so it outlasts the game that set it.
import { createHash } from 'node:crypto';
import { bestSchema, rankOf, type Best } from '@shared/challenges';
import { readJson } from './failures';
import type { Sql } from './sql';

const settingFor = (key: string) => `best:${createHash('sha256').update(key).digest('hex')}`;

export const bestAt = (sql: Sql, key: string): Best | null => readJson(bestSchema, sql.setting(settingFor(key)));

/** A higher grade is better, and then an earlier round. */
export function keepIfBest(sql: Sql, key: string, win: Best): void {
  const best = bestAt(sql, key);
  const lead = best ? rankOf(win.grade) - rankOf(best.grade) || best.rounds - win.rounds : 1;
  if (lead > 0) sql.setSetting(settingFor(key), win);
}
