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

// Median decisions between cadets, for 2 to 8 players, as `npm run bench -- lengths` prints them.
const A_ROUND = {
  family: [6.9, 10.4, 13.4, 16.7, 18.9, 22.8, 25.6],
  evening: [8.7, 11.9, 15.2, 18.2, 23.3, 25.9, 29.6],
};
const WITH_NO_LIMIT: Record<PresetId, number[]> = {
  family: [221, 368, 485, 664, 694, 752, 828],
  evening: [364, 575, 716, 886, 1073, 1135, 1256],
  full: [455, 685, 961, 939, 1158, 1184, 1373],
};

const forPlayers = (figures: number[], players: number) => figures[players - MIN_PLAYERS] ?? NaN;

/** A full game that is given a limit has an evening's pace, since it has the same parts. */
const aRoundIn = (preset: PresetId, players: number) =>
  forPlayers(A_ROUND[preset === 'full' ? 'evening' : preset], players);

/** Its round limit is the one that a table of people reaches in the preset's time. */
export function presetSettings(preset: PresetId, players: number): Settings {
  const [{ minutes, changes }, aRound] = [PRESETS[preset], aRoundIn(preset, players)];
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
  const [aRound, withNoLimit] = [aRoundIn(preset, players), forPlayers(WITH_NO_LIMIT[preset], players)];
  const seconds = (people * SECONDS.person + (players - people) * SECONDS.computer) / players;
  return (Math.min(withNoLimit, aRound * (roundLimit ?? Infinity)) * seconds) / 60;
}
