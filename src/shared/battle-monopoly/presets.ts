// The three kinds of game, and how long each is likely to take. docs/playing/evening.md has the method.
import { DEFAULT_SETTINGS, MIN_PLAYERS, defaultSetup, type Settings, type Setup } from './setup';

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
    // With less cash and more salary, fleets grow over the game and ruin fewer in its first rounds.
    changes: {
      startingCash: 700,
      salary: 400,
      dealtRegion: true,
      dealtDeeds: 2,
      adventures: false,
      mercs: false,
      actions: false,
      traps: false,
    },
  },
  evening: { title: 'Evening', minutes: 90, changes: { dealtDeeds: 3, auctions: true } },
  full: { title: 'Full', minutes: null, changes: {} },
};

/** For one decision, with the time to watch what follows from it at normal pace. */
export const SECONDS = { person: 10, computer: 2 };

type Measured = [decisionsARound: number, decisionsWithNoLimit: number];

/** Medians between cadets, for 2 to 8 players. `npm run bench -- lengths --long` prints this table. */
// prettier-ignore
const MEASURED: Record<PresetId, Measured[]> = {
  family: [[7.2,300],[10.3,500],[13.8,600],[16.6,700],[19.4,900],[23,1000],[26.5,1200]],
  evening: [[8.7,500],[11.6,600],[15.8,800],[20,1000],[23.9,1200],[27,1400],[30.5,1600]],
  full: [[8,400],[12,600],[16,800],[20,1000],[24,1200],[28,1400],[32,1600]],
};

const measuredFor = (preset: PresetId, players: number): Measured => MEASURED[preset][players - MIN_PLAYERS] ?? [1, 1];

/** Its round limit is the one that a table of people reaches in the preset's time. */
export function presetSettings(preset: PresetId, players: number): Settings {
  const [{ minutes, changes }, [aRound]] = [PRESETS[preset], measuredFor(preset, players)];
  return {
    ...DEFAULT_SETTINGS,
    ...changes,
    roundLimit: minutes && Math.round((minutes * 60) / SECONDS.person / aRound),
  };
}

/** For a quick game or the command line, where even a full game has a limit. */
export function presetSetup(preset: PresetId, players?: number): Setup {
  const { characters, settings: usual } = defaultSetup(players);
  const settings = presetSettings(preset, characters.length);
  return { characters, settings: { ...settings, roundLimit: settings.roundLimit ?? usual.roundLimit } };
}

/** Half of all games take less. `people` are the seats that people play, and the computer has the rest. */
export function likelyMinutes(
  preset: PresetId,
  { players, people }: Record<'players' | 'people', number>,
  roundLimit: number | null,
): number {
  const [aRound, withNoLimit] = measuredFor(preset, players);
  const seconds = (people * SECONDS.person + (players - people) * SECONDS.computer) / players;
  return (Math.min(withNoLimit, aRound * (roundLimit ?? Infinity)) * seconds) / 60;
}
