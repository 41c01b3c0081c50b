// What only the host's own window may ask: campaigns, squads, files, settings, and which game is on the table.
import { z } from 'zod';
import type { About } from '../about';
import {
  MAX_PEOPLE,
  titleSchema,
  type BackupSummary,
  type Campaign,
  type CampaignPage,
  type Imported,
  type Recovery,
  type SavePoint,
} from '../campaigns';
import { MAX_SEED, choiceSchema, holderSchema, personSchema, type Seat } from '../play';
import { settingsSchema, type Settings } from '../settings';
import type { Arrival, Catalogue, ShipSheet, Worksheet } from '../x-wing/builder';
import { pointsSchema, type ReadyMade } from '../x-wing/dogfight';
import { squadSchema, type SavedSquad } from '../x-wing/squad';
import type { TrenchMap } from '../x-wing/table';
import { figureSchemas, type FigureReplies } from './figures';
import { byId, bytes, droppedFile, id, name, nothing } from './parts';
import type { HostingView } from './party';
import { scenarioSchemas, type ScenarioReplies } from './scenarios';

const holders = z.record(name, holderSchema);
const group = { name: titleSchema, people: z.array(personSchema).max(MAX_PEOPLE) };

export const librarySchemas = {
  home: nothing,
  saveSettings: settingsSchema,
  /** A screen's choices, kept for next time under a name of its own. */
  remember: z.strictObject({ name, value: z.json() }),
  recall: z.strictObject({ name }),
  seats: z.strictObject({ game: name, setup: z.json() }),
  newGame: z.strictObject({
    game: name,
    setup: z.json(),
    holders,
    seed: z.int().min(0).max(MAX_SEED).optional(),
    campaign: id.optional(),
    friendly: z.boolean().optional(),
  }),
  /** These four take the id of a branch. */
  openGame: byId,
  rematch: byId,
  nextChallenge: byId,
  openReplay: byId,
  loadSavePoint: byId,
  /** Starts a branch at the step that the replay shows. */
  playOn: nothing,
  /** Starts a branch of the replay's finished game, with the decision at this step open. */
  tryAgain: z.strictObject({ step: z.int().nonnegative() }),
  startLesson: z.strictObject({ game: name }),
  closeGame: nothing,

  /** While paused the table makes no choice by itself. While skipping, no screen takes time over events. */
  setPlayback: z.strictObject({ isPaused: z.boolean(), isSkipping: z.boolean() }),
  /** A choice that is likely to be made next, so that it can be answered sooner. */
  rehearse: choiceSchema,
  reseat: z.strictObject({ holders }),
  setFriendly: z.strictObject({ on: z.boolean() }),
  savePoints: nothing,
  addSavePoint: z.strictObject({ name: titleSchema }),
  replayTo: z.strictObject({ step: z.int().nonnegative() }),
  replayBy: z.strictObject({ direction: z.literal([1, -1]) }),
  /** Reviews the replay's game, if it is over. Everyone at the table is sent `review` messages from then on. */
  startReview: nothing,
  stopReview: nothing,

  /** Starts listening for guests, and hosts the open game's campaign. */
  invite: nothing,
  stopHosting: nothing,
  /** While the host has the invitation open, the TV shows it too. */
  showInvitation: z.strictObject({ on: z.boolean() }),
  copyLink: nothing,
  /** The game that is being set up, for guests to take seats at. `newGame` then seats them. Null withdraws it. */
  offerGame: z.strictObject({
    plan: z
      .strictObject({ game: name, setup: z.json(), holders, campaign: id.optional(), kept: z.array(name) })
      .nullable(),
  }),
  setHosting: z
    .strictObject({
      address: name,
      port: z.int().min(1024).max(65_535),
      publicUrl: z.string().max(300).nullable(),
      isLocked: z.boolean(),
    })
    .partial(),
  /** In place of the seats that the guest has. It also answers their asking. */
  moveGuest: z.strictObject({ id, seats: z.array(name).min(1) }),
  declineGuest: byId,
  removeGuest: z.strictObject({ id, locksOut: z.boolean() }),
  coverGuest: z.strictObject({ id, by: z.enum(['host', 'computer']).nullable() }),
  /** Without a holder, any guest may take it. */
  freeSeat: z.strictObject({ seat: name, holder: holderSchema.optional() }),
  /** Frees every seat that a person plays at the host's screen. */
  freeHostSeats: nothing,

  campaigns: z.strictObject({ page: z.int().min(0).max(1_000_000), inBin: z.boolean() }),
  campaign: byId,
  createCampaign: z.strictObject(group),
  changeCampaign: z.strictObject({ id, ...group }),
  duplicateCampaign: byId,
  deleteCampaign: z.strictObject({ id, deleted: z.boolean() }),
  destroyCampaign: byId,
  countBranch: byId,
  exportCampaign: byId,
  /** Without a dropped file, it asks for one. */
  importCampaign: z.strictObject({ dropped: droppedFile.optional() }),
  /** Imports the files that the system has asked the app to open. */
  importOpened: nothing,
  recovery: nothing,
  /** Answers the `recovery`. After a repair there is nothing to choose, and it only says that the report was read. */
  recover: z.strictObject({ fromBackup: z.boolean() }),
  backups: nothing,
  restoreBackup: z.strictObject({ name: z.string().max(1000) }),

  catalogue: nothing,
  readyMade: z.strictObject({ points: pointsSchema }),
  /** With `points`, this and the three other requests that take it judge squads for a dogfight at that total. */
  squads: z.strictObject({ points: pointsSchema.optional() }),
  worksheet: byId.extend({ points: pointsSchema.optional() }),
  shipSheet: z.strictObject({ ship: squadSchema.shape.ships.element }),
  addSquads: z.strictObject({ squads: z.array(squadSchema) }),
  changeSquad: squadSchema.omit({ side: true }).extend({ points: pointsSchema }).partial().extend({ id }),
  deleteSquad: byId,
  /** Reads pasted text or a dropped file, or asks for a file. It keeps nothing. */
  readSquads: z.strictObject({
    source: z.union([z.string(), droppedFile]).optional(),
    points: pointsSchema.optional(),
  }),
  squadText: byId,
  copySquad: byId,
  exportSquad: byId,
  readMap: z.strictObject({ bytes }),
  ...scenarioSchemas,
  ...figureSchemas,

  about: nothing,
  openSavesFolder: nothing,
  /** Without a branch, it takes the game that was last played. */
  exportBugReport: z.strictObject({ branch: id.optional() }),
};

export interface GameSummary {
  id: number;
  game: string;
  /** A scenario's own. */
  title?: string;
  round: number;
  players: string[];
  playedAt: string;
}

export type LibraryMethod = keyof typeof librarySchemas;

/** The requests that put something on the table. Its first update comes before their reply. */
export type Opening =
  | 'newGame'
  | 'openGame'
  | 'rematch'
  | 'nextChallenge'
  | 'openReplay'
  | 'loadSavePoint'
  | 'playOn'
  | 'tryAgain'
  | 'startLesson';

export type LibraryReplies = Answered & Record<Exclude<LibraryMethod, keyof Answered>, null>;

/** The rest are answered with null. */
interface Answered extends ScenarioReplies, FigureReplies {
  /** `hasOpenGame` lets a window that has been reloaded join its game again. */
  home: { resumable: GameSummary | null; hasOpenGame: boolean; hosting: HostingView | null; settings: Settings };
  /** Null if nothing is remembered. It may come from another version, so the screen checks it. */
  recall: unknown;
  seats: Seat[];
  savePoints: SavePoint[];
  /** What the log says of the change, which may have to wait for the next round. */
  reseat: { note: string | null };
  campaigns: CampaignPage;
  campaign: Campaign;
  createCampaign: number;
  duplicateCampaign: number;
  /** Null if the dialog was cancelled. */
  exportCampaign: { file: string; leftOut: string[] } | null;
  importCampaign: Imported | null;
  importOpened: { imported: Imported[]; refusals: string[] };
  recovery: Recovery | null;
  backups: BackupSummary[];
  catalogue: Catalogue;
  readyMade: ReadyMade[];
  squads: SavedSquad[];
  worksheet: Worksheet;
  shipSheet: ShipSheet;
  addSquads: number[];
  changeSquad: Worksheet;
  squadText: string;
  /** These two are null if the dialog was cancelled. */
  readSquads: Arrival[] | null;
  exportSquad: string | null;
  readMap: TrenchMap;
  about: About;
  /** Null if the dialog was cancelled. */
  exportBugReport: { file: string; hasGame: boolean } | null;
}

/** No other device can reach such an address, except through a tunnel. */
export const isLoopback = (address: string): boolean => address.startsWith('127.') || address === '::1';
