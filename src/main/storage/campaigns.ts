// Making, listing and changing campaigns.
import { Refusal } from '@engine/refusal';
import {
  MAX_NAME,
  MAX_PEOPLE,
  PAGE_SIZE,
  type Campaign,
  type CampaignPage,
  type CampaignSummary,
} from '@shared/campaigns';
import { gameRecords, latestPlayOf } from './campaign-contents';
import { readJson } from './failures';
import { OWN_TITLE, type GameNames, markAsPlayedLast, peopleSchema, type BranchRow, type CampaignRow } from './rows';
import { now, type Sql } from './sql';
import { standingsOf } from './standings';

const peopleIn = (row: CampaignRow) => readJson(peopleSchema, row.people) ?? [];

export class Campaigns {
  constructor(private readonly sql: Sql) {}

  /** A name that is taken gets a number. `created_at` identifies a campaign on any computer, so no two share one. */
  create(name: string, people: string[], createdAt = now()): number {
    return this.sql.transaction(() => {
      const id = this.sql.insert('campaigns', {
        name: this.freeName(name),
        people: JSON.stringify([...new Set(people)]),
        created_at: this.freeTime(createdAt),
        recency: 0,
      });
      markAsPlayedLast(this.sql, id);
      return id;
    });
  }

  row(id: number): CampaignRow {
    const row = this.sql.get<CampaignRow>('SELECT * FROM campaigns WHERE id = ?', id);
    if (!row) throw new Refusal('That campaign no longer exists.');
    return row;
  }

  /** The same campaign as one from elsewhere, if it is here. In old saves a duplicate shares its original's time. */
  findSame({ name, createdAt }: { name: string; createdAt: string }): number | null {
    const same = this.sql.get<{ id: number }>(
      'SELECT id FROM campaigns WHERE created_at = ? ORDER BY deleted_at IS NOT NULL, name <> ?, recency DESC',
      createdAt,
      name,
    );
    return same?.id ?? null;
  }

  /** Before an export, any old duplicate that shares its `created_at` gets another, so no import merges the two. */
  makeIdentityUnique(id: number): void {
    const others = 'SELECT id FROM campaigns WHERE created_at = ? AND id <> ?';
    for (const duplicate of this.sql.all<{ id: number }>(others, this.row(id).created_at, id))
      this.sql.run('UPDATE campaigns SET created_at = ? WHERE id = ?', this.freeTime(now()), duplicate.id);
  }

  gameIds(id: number): number[] {
    return this.sql
      .all<{ id: number }>('SELECT id FROM games WHERE campaign_id = ? ORDER BY id', id)
      .map((row) => row.id);
  }

  people(id: number): string[] {
    return peopleIn(this.row(id));
  }

  change(id: number, name: string, people: string[]): void {
    this.sql.run(
      'UPDATE campaigns SET name = ?, people = ? WHERE id = ?',
      name,
      JSON.stringify([...new Set(people)]),
      this.row(id).id,
    );
  }

  /** Whoever takes a seat joins the group. */
  welcome(id: number, people: string[]): void {
    const row = this.row(id);
    this.change(id, row.name, [...new Set([...peopleIn(row), ...people])].slice(0, MAX_PEOPLE));
  }

  /** A deleted campaign waits in the bin until it is restored or destroyed. */
  setDeleted(id: number, isDeleted: boolean): void {
    this.sql.run('UPDATE campaigns SET deleted_at = ? WHERE id = ?', isDeleted ? now() : null, this.row(id).id);
  }

  destroy(id: number): void {
    const destroyed = this.sql.run('DELETE FROM campaigns WHERE id = ? AND deleted_at IS NOT NULL', id);
    if (destroyed === 0) throw new Refusal('Only a campaign in the bin can be deleted for good.');
    // A later campaign may be given the same id.
    this.sql.run("DELETE FROM settings WHERE name LIKE 'remembered:%:' || ?", String(id));
  }

  countBranch(branch: number): void {
    const row = this.sql.get<BranchRow>('SELECT * FROM branches WHERE id = ?', branch);
    if (!row) throw new Refusal('That saved game no longer exists.');
    if (row.result === null) throw new Refusal('Only a finished branch can count in the standings.');
    this.sql.run('UPDATE games SET counted_branch = ? WHERE id = ?', branch, row.game_id);
  }

  /** Most recently played first. Only the page's games are decoded, so a long list costs no more than a short one. */
  list({ page = 0, inBin = false, size = PAGE_SIZE } = {}): CampaignPage {
    const rows = this.sql.all<CampaignRow>(
      'SELECT * FROM campaigns WHERE (deleted_at IS NOT NULL) = ? ORDER BY recency DESC LIMIT ? OFFSET ?',
      Number(inBin),
      size,
      page * size,
    );
    const { total = 0, deleted = 0 } =
      this.sql.get<{ total: number; deleted: number }>(
        'SELECT count(*) AS total, count(deleted_at) AS deleted FROM campaigns',
      ) ?? {};
    return { campaigns: rows.map((row) => this.summary(row)), kept: total - deleted, deleted };
  }

  /** An accent matches however it was typed. */
  named(name: string): number[] {
    return this.sql
      .all<CampaignRow>('SELECT id, name FROM campaigns WHERE deleted_at IS NULL ORDER BY id')
      .filter((row) => row.name.normalize() === name.normalize())
      .map(({ id }) => id);
  }

  details(id: number): Campaign {
    const summary = this.summary(this.row(id));
    const games = gameRecords(this.sql, id);
    return { ...summary, games, standings: standingsOf(summary.people, games) };
  }

  private summary(row: CampaignRow): CampaignSummary {
    const { id, name } = row;
    const latest = this.sql.get<BranchRow & GameNames>(
      `SELECT branches.*, game, ${OWN_TITLE} AS title FROM games JOIN branches ON games.id = game_id WHERE campaign_id = ? ORDER BY branches.recency DESC LIMIT 1`,
      id,
    );
    return {
      id,
      name,
      people: peopleIn(row),
      games: this.gameIds(id).length,
      playedAt: latest?.played_at ?? row.created_at,
      latest: latest ? latestPlayOf(this.sql, latest) : null,
    };
  }

  private freeTime(wanted: string): string {
    let time = wanted;
    while (this.sql.get('SELECT 1 FROM campaigns WHERE created_at = ?', time))
      time = new Date(Date.parse(time) + 1).toISOString();
    return time;
  }

  private freeName(wanted: string): string {
    const taken = new Set(this.sql.all<{ name: string }>('SELECT name FROM campaigns').map(({ name }) => name));
    for (let copy = 1; ; copy++) {
      const suffix = copy === 1 ? '' : ` (${copy})`;
      const name =
        wanted
          .slice(0, MAX_NAME - suffix.length)
          .toWellFormed()
          .trim() + suffix;
      if (!taken.has(name)) return name;
    }
  }
}
