// A campaign's games as its screens show them. A damaged one is listed with its problem, and hides no other.
import type { Game } from '@engine/game';
import { messageOf } from '@engine/refusal';
import type { GameRecord, LatestPlay, SavePoint } from '@shared/campaigns';
import { peopleAt, withoutOrders, type Seat } from '@shared/play';
import { listed } from '@shared/words';
import { gameById } from '../games/registry';
import { Branch } from './branch';
import { orNull, readJson, refuseIfDamaged } from './failures';
import {
  OWN_TITLE,
  type GameNames,
  branchesOf,
  holdersSchema,
  resultSchema,
  type BranchRow,
  type GameRow,
} from './rows';
import type { Sql } from './sql';
import { liftResult } from './versions';

function whoseTurn({ seats, holders }: Branch, waiting: string[]): string {
  const people = listed(peopleAt(waiting, holders)) || 'The computer';
  const [only, ...others] = seats.filter(({ id }) => waiting.includes(id));
  return `${people} to play${only && others.length === 0 ? ` ${only.label}` : ''}`;
}

export function latestPlayOf(sql: Sql, row: BranchRow & GameNames): LatestPlay {
  const about = {
    branch: row.id,
    game: row.game,
    title: row.title ?? undefined,
    round: row.round,
    isOver: row.result !== null,
  };
  try {
    return refuseIfDamaged(() => {
      const branch = new Branch(sql, row.id);
      const { game } = branch.origin;
      const state = branch.stateAt(branch.head);
      const waiting = game.decisions(state).flatMap(({ seat, optional }) => (optional ? [] : seat));
      return {
        ...about,
        status: game.result(state)?.reason ?? whoseTurn(branch, waiting),
        view: game.view(state, null),
      };
    });
  } catch (error) {
    return { ...about, status: messageOf(error), view: null };
  }
}

export function savePointsOf(sql: Sql, game: number): SavePoint[] {
  return sql.all<SavePoint>(
    `SELECT save_points.id, save_points.name, created_at AS createdAt, coalesce(steps.round, 0) AS round
     FROM branches JOIN save_points ON branches.id = branch_id LEFT JOIN steps ON steps.id = step_id
     WHERE branches.game_id = ? ORDER BY save_points.id`,
    game,
  );
}

export function gameRecords(sql: Sql, campaign: number): GameRecord[] {
  return sql
    .all<GameRow & GameNames>(`SELECT *, ${OWN_TITLE} AS title FROM games WHERE campaign_id = ? ORDER BY id`, campaign)
    .map((row) => {
      const resultIn = (column: string | null) => {
        const [game, stored] = [orNull(() => gameById(row.game)), readJson(resultSchema, column)];
        return stored && orNull(() => liftResult(game, stored));
      };
      const branches = branchesOf(sql, row.id).map(({ id, name, round, result, holders, played_at }) => ({
        id,
        name,
        round,
        result: resultIn(result),
        holders: withoutOrders(readJson(holdersSchema, holders) ?? {}),
        playedAt: played_at,
      }));
      // Once the counted branch's ending is undone, it must not keep a finished one out of the standings.
      const finished = branches.filter(({ result }) => result);
      const counted = (finished.find(({ id }) => id === row.counted_branch) ?? finished[0])?.id ?? null;
      const record = {
        id: row.id,
        game: row.game,
        title: row.title ?? undefined,
        isFriendly: row.friendly > 0,
        counted,
        branches,
      };
      try {
        return refuseIfDamaged(() => {
          const [game, setup]: [Game, unknown] = [gameById(row.game), JSON.parse(row.setup)];
          const seats = game
            .seatsFor(setup)
            .map(({ id, side, faction, label }): Seat => ({ id, side, faction, label }));
          const isChallenge = game.challenges?.termsIn(setup) ? true : undefined;
          return { ...record, isChallenge, seats, savePoints: savePointsOf(sql, row.id), problem: null };
        });
      } catch (error) {
        return { ...record, seats: [], savePoints: [], problem: messageOf(error) };
      }
    });
}
