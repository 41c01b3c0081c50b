// The three kinds of game, and how long each is likely to take. docs/playing/evening.md has the method.
import { DEFAULT_SETTINGS, MIN_PLAYERS, SUGGESTED_ROUND_LIMIT, type Settings } from './setup';

export const PRESET_IDS = ['family', 'evening', 'full'] as const;
export type PresetId = (typeof PRESET_IDS)[number];

interface Preset {
  title: string;
  /** The length that its round limit is fitted to. Without one it has no limit. */
  minutes: number | null;
  changes: Partial<Settings>;
}

export const PRESETS: Record<PresetId, Preset> = {
  family: {
    title: 'Family',
    minutes: 45,
    changes: { dealtRegion: true, dealtDeeds: 2, adventures: false, mercs: false, actions: false, traps: false },
  },
  evening: { title: 'Evening', minutes: 90, changes: { dealtRegion: true, auctions: true } },
  full: { title: 'Full', minutes: null, changes: {} },
};

/** For one decision, with the time to watch what follows from it at normal pace. */
export const SECONDS = { person: 10, computer: 2 };

type Measured = [decisionsARound: number, decisionsWithNoLimit: number];

/** Medians between cadets, for 2 to 8 players. `npm run bench -- lengths --long` prints this table. */
const MEASURED: Record<PresetId, Measured[]> = {
  family: [
    [7, 300],
    [10, 500],
    [14, 600],
    [17, 700],
    [20, 900],
    [24, 1000],
    [27, 1200],
  ],
  evening: [
    [8, 400],
    [12, 600],
    [16, 800],
    [20, 1000],
    [24, 1200],
    [28, 1400],
    [32, 1600],
  ],
  full: [
    [8, 400],
    [12, 600],
    [16, 800],
    [20, 1000],
    [24, 1200],
    [28, 1400],
    [32, 1600],
  ],
};

/** `people` are the seats that people play. The computer has the rest. */
export interface Company {
  players: number;
  people: number;
}

function minutesFor(preset: PresetId, { players, people }: Company) {
  const [aRound = 0, withNoLimit = 0] = MEASURED[preset][players - MIN_PLAYERS] ?? [];
  const each = (people * SECONDS.person + (players - people) * SECONDS.computer) / players / 60;
  return { aRound: aRound * each, withNoLimit: withNoLimit * each };
}

export function presetSettings(preset: PresetId, company: Company): Settings {
  const { minutes, changes } = PRESETS[preset];
  const roundLimit =
    minutes && Math.min(SUGGESTED_ROUND_LIMIT, Math.round(minutes / minutesFor(preset, company).aRound));
  return { ...DEFAULT_SETTINGS, ...changes, roundLimit };
}

/** Half of all games take less. A game may end by bankruptcy before its limit. */
export function likelyMinutes(preset: PresetId, company: Company, roundLimit: number | null): number {
  const { aRound, withNoLimit } = minutesFor(preset, company);
  return Math.min(withNoLimit, aRound * (roundLimit ?? Infinity));
}
