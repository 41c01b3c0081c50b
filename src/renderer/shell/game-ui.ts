import type { Request, Update } from '@shared/ipc';
import type { GameEvent } from '@shared/play';
import type { ComponentType } from 'react';

/** All that the shell knows of a game. */
export interface GameUi {
  id: string;
  shortTitle: string;
  quickGame: () => Request<'newGame'>;
  /** `people` are those of the campaign that the game is for. */
  SetupScreen: ComponentType<{ people: string[] }>;
  /** A small picture of a spectator's view. */
  Picture: ComponentType<{ view: never }>;
  /** A seat's own colour in charts, where a side's is not enough. */
  colourOf?(seat: string): string;
  TableScreen: ComponentType;
  /** How long an event is shown at normal pace, in milliseconds. */
  duration(event: GameEvent): number;
  /** The views to show as an event plays and once it has, until the real one takes over. */
  viewDuring(view: Update['view'], event: GameEvent): Update['view'];
  viewAfter(view: Update['view'], event: GameEvent): Update['view'];
}

/** All that the shell knows of squads. */
export interface SquadsUi {
  Builder: ComponentType<{ openId?: number; onClose: () => void }>;
  /** Whatever an import has to ask, over any screen. */
  ImportDialogs: ComponentType;
  extensions: string[];
  importDropped(files: File[]): Promise<void>;
  importPicked(): Promise<void>;
  askForText(): void;
}
