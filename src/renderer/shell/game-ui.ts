import type { Request, Update } from '@shared/ipc';
import type { GameEvent } from '@shared/play';
import type { ComponentType } from 'react';

/** All that the shell knows of a game. */
export interface GameUi {
  id: string;
  shortTitle: string;
  quickGame: () => Request<'newGame'>;
  SetupScreen: ComponentType;
  TableScreen: ComponentType;
  /** How long an event is shown at normal pace, in milliseconds. */
  duration(event: GameEvent): number;
  /** The views to show as an event plays and once it has, until the real one takes over. */
  viewDuring(view: Update['view'], event: GameEvent): Update['view'];
  viewAfter(view: Update['view'], event: GameEvent): Update['view'];
}
