import { DEFAULT_SETTINGS, type Failure, type GameSummary, type Settings, type Update } from '@shared/ipc';
import type { GameEvent } from '@shared/play';
import { create } from 'zustand';

export interface AppState {
  screen: { name: 'loading' | 'home' | 'table' } | { name: 'setup'; game: string };
  settings: Settings;
  resumable: GameSummary | null;
  notice: Omit<Failure, 'ok'> | null;

  /** The game as shown. While events play, its view follows them and it offers no decision. */
  update: Update | null;
  log: GameEvent[];
  /** A request or its events are under way, so input is ignored. */
  busy: boolean;
  paused: boolean;
  /** Events play instantly until a person is next needed. */
  skipping: boolean;
}

export const NO_GAME = {
  update: null,
  log: [],
  busy: false,
  paused: false,
  skipping: false,
} satisfies Partial<AppState>;

export const useApp = create<AppState>(() => ({
  screen: { name: 'loading' },
  settings: DEFAULT_SETTINGS,
  resumable: null,
  notice: null,
  ...NO_GAME,
}));

/** The event being played, and how far it has got from 0 to 1. It changes each frame, so it is a store apart. */
export const useAnimation = create<{ event: GameEvent | null; progress: number }>(() => ({ event: null, progress: 0 }));

export const showFailure = ({ kind, message }: Omit<Failure, 'ok'>): void =>
  useApp.setState({ notice: { kind, message } });

export const showFault = (error: unknown): void =>
  showFailure({ kind: 'fault', message: error instanceof Error ? error.message : String(error) });
