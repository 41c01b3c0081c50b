import type { Campaign, Recovery } from '@shared/campaigns';
import type { GameSummary } from '@shared/protocol/library';
import type { Failure } from '@shared/protocol/messages';
import type { HostingView } from '@shared/protocol/party';
import type { Update } from '@shared/protocol/table';
import type { ReviewState } from '@shared/review';
import { DEFAULT_SETTINGS, type Settings } from '@shared/settings';
import type { GameEvent, RuleId } from '@shared/play';
import type { Scenario } from '@shared/x-wing/scenario';
import { create } from 'zustand';

export type Screen =
  | { name: 'loading' | 'home' | 'table' }
  /** `pick` is which of the game's scenarios it opens on. Back goes to `from`, if there is one. */
  | { name: 'setup'; game: string; campaign: Group | null; pick?: string | number; from?: Screen }
  | { name: 'scenarios'; list: 'challenges' | 'own' }
  | { name: 'editor'; start: { id?: number; scenario?: Scenario } }
  | { name: 'campaigns'; inBin: boolean }
  | { name: 'campaign'; id: number }
  | { name: 'squads'; openId?: number; from: Screen }
  | { name: 'recovery'; recovery: Recovery };

export type Group = Pick<Campaign, 'id' | 'name' | 'people'>;

export type Dialog = 'recap' | 'savePoints' | 'seats' | 'endEarly' | 'handovers';

export interface Notice {
  kind: Failure['kind'] | 'info';
  message: string;
  rule?: RuleId;
  action?: { label: string; act: () => void };
}

export interface AppState {
  screen: Screen;
  settings: Settings;
  /** A guest's device plays no sound but the chime for its turn. */
  chimesOnly: boolean;
  resumable: GameSummary | null;
  notice: Notice | null;
  /** In the host's own windows, while guests can join. */
  hosting: HostingView | null;
  /** Goes up whenever a campaign or a squad changes, so that the screens which list them ask again. */
  revision: number;
  /** Goes up whenever the table is cleared. Nothing that was picked, open or under way outlasts it. */
  sitting: number;
  /** Goes up with each choice that a person makes. */
  choicesMade: number;

  /** The game as shown. While events play, its view follows them and it offers no decision. */
  update: Update | null;
  log: GameEvent[];
  /** Older events that were asked for, and the step that they, or else `log`, start at. */
  earlier: { from: number; events: GameEvent[] };
  /** The computer waits while one is open. */
  dialog: Dialog | null;
  isEndingClosed: boolean;
  /** Null until one is started in this replay. */
  review: ReviewState | null;
  isReviewHidden: boolean;
  /** A command, its events or the computer's turn is under way, so input is ignored. */
  busy: boolean;
  paused: boolean;
  /** On a guest's page. */
  isHostPaused: boolean;
  /** Events play instantly until a person is next needed. */
  skipping: boolean;
}

export const NO_GAME = {
  update: null,
  log: [],
  earlier: { from: 0, events: [] },
  dialog: null,
  isEndingClosed: false,
  review: null,
  isReviewHidden: false,
  busy: false,
  paused: false,
  isHostPaused: false,
  skipping: false,
} satisfies Partial<AppState>;

export const useApp = create<AppState>(() => ({
  screen: { name: 'loading' },
  settings: DEFAULT_SETTINGS,
  chimesOnly: false,
  resumable: null,
  notice: null,
  hosting: null,
  revision: 0,
  sitting: 0,
  choicesMade: 0,
  ...NO_GAME,
}));

/** For a game's own screen state. It runs before the next table is drawn, which an effect's clean-up would not. */
export const whenTableIsCleared = (reset: () => void): void =>
  void useApp.subscribe((now, before) => now.sitting !== before.sitting && reset());

/** Not while the app is starting or changing screens, nor until damaged saves have been dealt with. */
export const areSavesReady = (): boolean => !['loading', 'recovery'].includes(useApp.getState().screen.name);

/** The event being played, and how far it has got from 0 to 1. It changes each frame, so it is a store apart. */
export const useAnimation = create<{ event: GameEvent | null; progress: number }>(() => ({ event: null, progress: 0 }));

export const showFailure = ({ kind, message, rule }: Omit<Failure, 'ok'>): void =>
  useApp.setState({ notice: { kind, message, rule } });

export function showFault(error: unknown): void {
  // The main process copies the console into the log.
  console.warn(error instanceof Error ? error.stack : error);
  showFailure({ kind: 'fault', message: error instanceof Error ? error.message : String(error) });
}

export const inform = (message: string, action?: Notice['action']): void =>
  useApp.setState({ notice: { kind: 'info', message, action } });
