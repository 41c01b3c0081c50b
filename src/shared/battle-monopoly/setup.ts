import { z } from 'zod';
import { timeOfDaySchema } from '../clock';
import { CHARACTER_IDS, sideOf, type CharacterId } from './characters';
import { correctionsSchema } from './corrections';
import { GO_PASSING } from './figures';

export const GAME_ID = 'battle-monopoly';
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = CHARACTER_IDS.length;
/** The limit in quick games and on the command line. */
const QUICK_ROUND_LIMIT = 50;
/** Offered at set-up. docs/developing/bots.md has the evidence. */
export const SUGGESTED_ROUND_LIMIT = 90;
export const MAX_ROUND_LIMIT = 9999;
export const MAX_BOARD_AMOUNT = 10_000;
/** Half of all the properties. */
export const MAX_DEALT_DEEDS = 14;

export const roundLimitSchema = z.int().min(1).max(MAX_ROUND_LIMIT).nullable();
const amount = z.int().min(0).max(MAX_BOARD_AMOUNT);

export const settingsSchema = z.strictObject({
  dockingShare: z.boolean(),
  beyondBase: z.boolean(),
  fighterCombat: z.boolean(),
  sameSidePenalty: z.boolean(),
  neutralAdventures: z.boolean(),
  freeParkingPot: z.boolean(),
  mercRent: z.boolean(),
  vaderOneSpace: z.boolean(),
  bestItemOnly: z.boolean(),
  lotsOnly: z.boolean(),
  boardWideBuildBan: z.boolean(),
  sideVictory: z.boolean(),
  dockingTax: amount,
  bounty: amount,
  roundLimit: roundLimitSchema,
  startingCash: amount,
  salary: amount,
  dealtDeeds: z.int().min(0).max(MAX_DEALT_DEEDS),
  dealtRegion: z.boolean(),
  auctions: z.boolean(),
  finesToPot: z.boolean(),
  adventures: z.boolean(),
  actions: z.boolean(),
  traps: z.boolean(),
  mercs: z.boolean(),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Older set-ups and states lack these, and were played with these values. */
export const LATER_SETTINGS = {
  startingCash: 1500,
  salary: GO_PASSING,
  dealtDeeds: 0,
  dealtRegion: false,
  auctions: false,
  finesToPot: false,
  adventures: true,
  actions: true,
  traps: true,
  mercs: true,
};

export const DEFAULT_SETTINGS: Settings = {
  dockingShare: false,
  beyondBase: false,
  fighterCombat: false,
  sameSidePenalty: false,
  neutralAdventures: false,
  freeParkingPot: false,
  mercRent: true,
  vaderOneSpace: false,
  bestItemOnly: false,
  lotsOnly: false,
  boardWideBuildBan: false,
  sideVictory: false,
  dockingTax: 200,
  bounty: 75,
  roundLimit: null,
  ...LATER_SETTINGS,
};

export const setupSchema = z
  .strictObject({
    characters: z
      .array(z.enum(CHARACTER_IDS))
      .min(MIN_PLAYERS, `the game takes ${MIN_PLAYERS} to ${MAX_PLAYERS} players`)
      .refine((ids) => new Set(ids).size === ids.length, 'each character can be played only once'),
    settings: z.preprocess(
      (given) => (typeof given === 'object' ? { ...LATER_SETTINGS, ...given } : given),
      settingsSchema,
    ),
    /** The host keeps it from then on, so it is no part of the table. */
    finishAt: timeOfDaySchema.optional(),
    figures: correctionsSchema.optional(),
  })
  .refine(({ characters, settings }) => !settings.sideVictory || new Set(characters.map(sideOf)).size > 1, {
    message: 'a side victory needs both Rebels and Imperials',
  });
export type Setup = z.infer<typeof setupSchema>;

/** The sides alternate, a Rebel first, until the three Imperials run out. */
const USUAL_ORDER: CharacterId[] = ['luke', 'vader', 'han', 'boba', 'leia', 'stormtrooper', 'chewie', 'artoo'];

export const defaultSetup = (players = 4): Setup => ({
  characters: USUAL_ORDER.slice(0, players),
  settings: { ...DEFAULT_SETTINGS, roundLimit: QUICK_ROUND_LIMIT },
});
