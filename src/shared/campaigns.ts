// Campaigns as the window and the command line see them.
import { z } from 'zod';
import type { Holders, Result, Seat, Side } from './play';
import type { Situation } from './story';

export const MAX_NAME = 80;
export const MAX_PEOPLE = 40;
/** How many campaigns one listing holds. */
export const PAGE_SIZE = 12;

export const FILE_EXTENSION = 'yavin';
const MAX_FILE_MEGABYTES = 64;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;
export const TOO_LARGE = `it is larger than ${MAX_FILE_MEGABYTES} MB, the limit for a campaign file`;

/** SQLite's text cannot hold half a surrogate pair. */
export const titleSchema = z
  .string()
  .trim()
  .min(1, 'it needs a name')
  .max(MAX_NAME, `a name can have at most ${MAX_NAME} characters`)
  .overwrite((name) => name.toWellFormed());

/** One line of play in a game. A game starts with one, and each loaded save point adds another. */
export interface BranchSummary {
  id: number;
  name: string;
  round: number;
  result: Result | null;
  holders: Holders;
  playedAt: string;
}

export interface SavePoint {
  id: number;
  name: string;
  round: number;
  createdAt: string;
}

export interface GameRecord {
  id: number;
  game: string;
  seats: Seat[];
  isFriendly: boolean;
  /** The branch that the standings count: the first to finish, unless another is chosen. */
  counted: number | null;
  branches: BranchSummary[];
  savePoints: SavePoint[];
  /** Set if it cannot be read. */
  problem: string | null;
}

export interface Standing {
  name: string;
  /** By game id and side. */
  records: Record<string, Partial<Record<Side, { played: number; won: number }>>>;
  played: number;
  won: number;
}

/** The branch played last, as it stands. */
export interface Glimpse {
  branch: number;
  game: string;
  round: number;
  /** Whose turn it is, or how it ended. */
  status: string;
  isOver: boolean;
  /** A spectator's view, for the picture. Null if the game is damaged. */
  view: unknown;
}

export interface CampaignSummary {
  id: number;
  name: string;
  people: string[];
  games: number;
  playedAt: string;
  latest: Glimpse | null;
}

export interface CampaignPage {
  campaigns: CampaignSummary[];
  /** How many there are in all, and how many are in the bin. */
  kept: number;
  deleted: number;
}

export interface Campaign extends Omit<CampaignSummary, 'games'> {
  games: GameRecord[];
  standings: Standing[];
}

export interface Recap extends Situation {
  /** The log since the previous round began. */
  story: { text: string; type: string; side?: Side }[];
}

/** The saves file was damaged or is missing. */
export interface Recovery {
  /** The folder that the damaged file was moved to, if that happened in this run. */
  setAside: string | null;
  /** When the newest sound backup was made. */
  backupAt: string | null;
}
