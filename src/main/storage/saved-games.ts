// One saves file. A game is opened by the id of one of its branches.
import { UNMARKED, openingPosition, type Origin, type Position } from '@engine/match';
import { Refusal } from '@engine/refusal';
import { MAX_NAME } from '@shared/campaigns';
import type { GameSummary } from '@shared/protocol/library';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '@shared/settings';
import { everyoneIn, withoutOrders, type GameEvent, type Holders } from '@shared/play';
import { listed } from '@shared/words';
import { ownTitleIn } from '../games/registry';
import { campaignOfTries } from './attempts';
import { Branch } from './branch';
import { lastShownStep, noteFork, separateFromOriginal } from './branching';
import { Campaigns } from './campaigns';
import { memoryDatabase, openDatabase } from './database';
import { readJson } from './failures';
import {
  FIRST_BRANCH,
  OWN_TITLE,
  type GameNames,
  holdersSchema,
  markAsPlayedLast,
  type BranchRow,
  type SavePointRow,
} from './rows';
import { SavedGame } from './saved-game';
import { Scenarios } from './scenarios';
import { Sql, now } from './sql';
import { Squads } from './squads';
import { Steps, type StepInfo } from './steps';
import { resultColumn } from './versions';

export interface GameOptions {
  /** Without one, the game starts a campaign of its own, or a challenge joins its earlier tries. */
  campaign?: number;
  friendly?: boolean;
  /** In place of the game's own, as for a lesson. */
  opening?: Position;
}

/** Continue looks no further back than this for a game that opens. */
const MOST_TRIED = 20;

export class SavedGames {
  readonly campaigns: Campaigns;
  readonly squads: Squads;
  readonly scenarios: Scenarios;

  /** Given `sql`, it uses that connection and does not open the file. */
  constructor(
    readonly file: string,
    readonly sql = new Sql(openDatabase(file)),
  ) {
    this.campaigns = new Campaigns(this.sql);
    this.squads = new Squads(this.sql);
    this.scenarios = new Scenarios(this.sql);
  }

  /** Saves that are never kept. */
  static inMemory(): SavedGames {
    return new SavedGames(':memory:', new Sql(memoryDatabase()));
  }

  close(): void {
    this.sql.database.close();
  }

  create(origin: Origin, holders: Holders, options: GameOptions = {}): SavedGame {
    const { game, setup, seed } = origin;
    const { campaign, friendly = false, opening = openingPosition(origin) } = options;
    const people = everyoneIn(holders);
    const title = ownTitleIn(setup) ?? game.shortTitle;
    return this.sql.transaction(() => {
      const campaignId =
        campaign ??
        (game.challenges?.termsIn(setup) ? campaignOfTries(this.sql, title) : undefined) ??
        this.campaigns.create(`${title}: ${listed(people) || 'computers'}`, []);
      this.campaigns.welcome(campaignId, people);
      const row = {
        campaign_id: campaignId,
        game: game.id,
        setup: JSON.stringify(setup),
        seed,
        friendly: Number(friendly),
        created_at: now(),
      };
      const gameId = this.sql.insert('games', row);
      const round = game.round(opening.state);
      const { id: head } = new Steps(this.sql, gameId, game).append(null, opening, UNMARKED);
      const id = this.addBranch(campaignId, {
        game_id: gameId,
        name: FIRST_BRANCH,
        holders: JSON.stringify(holders),
        head,
        round,
        result: null,
      });
      return this.open(id);
    });
  }

  open(id: number): SavedGame {
    return new SavedGame(this.sql, id);
  }

  read(id: number): Branch {
    return new Branch(this.sql, id);
  }

  log(id: number): GameEvent[] {
    return this.read(id).log().events;
  }

  /** Starts a new branch at one of a branch's steps, or at its `fairStart`. Nothing that was played is touched. */
  branchOff(from: Branch, head: number, name: string, holders = from.holders, start?: StepInfo): SavedGame {
    const { game } = from.origin;
    const state = from.stateAt(head);
    const row = {
      game_id: from.gameId,
      holders: JSON.stringify(holders),
      head,
      round: game.round(state),
      result: resultColumn(game, state),
    };
    return this.sql.transaction(() => {
      const branch = this.read(
        this.addBranch(from.campaignId, { ...row, name: name.slice(0, MAX_NAME).toWellFormed() }),
      );
      for (const note of from.notes.all()) if (note.kind !== 'promised') branch.notes.place(note);
      separateFromOriginal(this.sql, branch, start);
      noteFork(from, row.round, 'branch');
      return this.open(branch.id);
    });
  }

  /** RU-50: a branch of a finished game at this very step. No stand-in or order answers for its people. */
  retry(from: Branch, at: StepInfo): SavedGame {
    const holders = structuredClone(withoutOrders(from.holders));
    for (const holder of Object.values(holders)) if (holder.type === 'person') delete holder.standIn;
    const start = at.step <= lastShownStep(from) ? at : undefined;
    return this.branchOff(from, at.id, `Round ${at.round} again`, holders, start);
  }

  loadSavePoint(id: number): SavedGame {
    const point = this.sql.get<SavePointRow>('SELECT * FROM save_points WHERE id = ?', id);
    if (!point) throw new Refusal('That save point no longer exists.');
    return this.branchOff(this.read(point.branch_id), point.step_id, `From ${point.name}`);
  }

  /** A damaged game is passed over, unless no other opens. */
  latestUnfinished(game?: string, title?: string): GameSummary | null {
    const rows = this.sql.all<BranchRow & GameNames>(
      `SELECT branches.*, game, ${OWN_TITLE} AS title FROM branches JOIN games ON games.id = game_id JOIN campaigns ON campaigns.id = campaign_id
       WHERE result IS NULL AND deleted_at IS NULL AND game = coalesce(?, game) AND title IS coalesce(?, title)
       ORDER BY branches.recency DESC, branches.id DESC LIMIT ?`,
      game ?? null,
      title ?? null,
      MOST_TRIED,
    );
    const row = rows.find(({ id }) => this.opens(id)) ?? rows[0];
    if (!row) return null;
    return {
      id: row.id,
      game: row.game,
      title: row.title ?? undefined,
      round: row.round,
      players: everyoneIn(readJson(holdersSchema, row.holders) ?? {}),
      playedAt: row.played_at,
    };
  }

  /** The id of the finished branch that was played last, among those that fit. */
  latestFinished({ campaign, game, name }: { campaign?: number; game?: number; name?: string }): number | undefined {
    return this.sql.get<{ id: number }>(
      `SELECT branches.id FROM branches JOIN games ON games.id = game_id JOIN campaigns ON campaigns.id = campaign_id
       WHERE result IS NOT NULL AND coalesce(campaign_id = ?, deleted_at IS NULL) AND game_id = coalesce(?, game_id)
       AND branches.name = coalesce(?, branches.name) ORDER BY branches.recency DESC, branches.id DESC`,
      campaign ?? null,
      game ?? null,
      name ?? null,
    )?.id;
  }

  get settings(): Settings {
    return readJson(settingsSchema, this.sql.setting('table')) ?? DEFAULT_SETTINGS;
  }

  set settings(settings: Settings) {
    this.sql.setSetting('table', settings);
  }

  private opens(id: number): boolean {
    try {
      this.open(id).shownLog();
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  private addBranch(campaign: number, row: Omit<BranchRow, 'id' | 'tip' | 'played_at' | 'recency'>): number {
    const played = { played_at: now(), recency: markAsPlayedLast(this.sql, campaign) };
    return this.sql.insert('branches', { ...row, tip: row.head, ...played });
  }
}
