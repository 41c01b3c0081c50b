// Campaigns as the window and the command line see them.
import { z } from 'zod';
import type { GameEvent, GameTypes, Holders, Result, Seat, Side } from './play';
import type { Situation } from './story';
import { count, listed } from './words';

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
  /** A scenario's own. */
  title?: string;
  isChallenge?: true;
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
export interface LatestPlay {
  branch: number;
  game: string;
  /** A scenario's own. */
  title?: string;
  round: number;
  /** Whose turn it is, or how it ended. */
  status: string;
  isOver: boolean;
  /** A spectator's view, for the thumbnail. Null if the game is damaged. */
  view: GameTypes['view'] | null;
}

export interface CampaignSummary {
  id: number;
  name: string;
  people: string[];
  games: number;
  playedAt: string;
  latest: LatestPlay | null;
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
  story: GameEvent[];
}

export interface Imported {
  id: number;
  name: string;
  isNew: boolean;
  /** How many games were new, how many branches had been played further, and how many branches were new. */
  added: { games: number; playedOn: number; branches: number };
}

export function importInWords({ name, isNew, added: { games, playedOn, branches } }: Imported): string {
  if (isNew) return `Imported “${name}” as a new campaign.`;
  const changes = [
    games > 0 && count(games, 'new game'),
    playedOn > 0 && `${count(playedOn, 'game')} played further`,
    branches > 0 && `${count(branches, 'new branch', 'new branches')} beside what was played here`,
  ].filter((change) => change !== false);
  return changes.length > 0 ? `“${name}” is now up to date: ${listed(changes)}.` : `“${name}” was already up to date.`;
}

/** What was found wrong with the saves, and what could not be put right. */
export const repairSchema = z.object({
  found: z.enum(['damaged', 'behind', 'missing', 'damagedBackup']),
  /** The folder that holds the file as it was found. */
  setAside: z.string().nullable(),
  /** When the newest backup was made. */
  backupAt: z.string().nullable(),
  /** A sentence for each thing that is lost, or may be. */
  lost: z.array(z.string()),
});
export type Repair = z.infer<typeof repairSchema>;

export const REPAIR_CAUSES: Record<Repair['found'], string> = {
  damaged: 'The saves file was damaged. All that could be read from it and from the backups is now in a sound file.',
  behind:
    'The saves file was older than its newest backup, as when its -wal file is lost. Each game is now at the newest state in either.',
  missing: 'The saves file had gone. It has been made again from the backups.',
  damagedBackup: 'That backup was damaged. All that could be read from it has been restored.',
};

/** What must be seen before the saves are used: that they are missing, or that they have been repaired. */
export type Recovery = { type: 'missing'; backupAt: string | null } | ({ type: 'repaired' } & Repair);

export interface BackupSummary {
  /** Its path from the saves folder. */
  name: string;
  madeAt: string;
  isBeforeRestore: boolean;
  /** Null if it cannot be told without restoring it. */
  contents: { games: number; latest: { campaign: string; round: number } | null } | null;
}
