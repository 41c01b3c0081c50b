import type { GameTypes, Result } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import type { ReactNode } from 'react';
import type { LogUi } from './log-lines';

export interface Status {
  headline: string;
  /** The people concerned. */
  who?: string;
  side?: string;
  /** In place of the side's. */
  colour?: string;
}

/** How a game looks on the TV. */
export interface TvUi<T extends GameTypes = GameTypes> {
  /** All that lies to the left of the column. It may float panels of its own over the canvas. */
  Table(props: { update: Update<T> }): ReactNode;
  /** Floating panels between the open question and the log, such as the standing. */
  Panel(props: { update: Update<T> }): ReactNode;
  /** In the top bar, after the round: the game's own track. */
  BarExtras?(props: { update: Update<T> }): ReactNode;
  /** In place of the open question's own. */
  promptOf?(question: T['decision'], update: Update<T>): string;
  /** Under the open question's prompt: its `TvOptions`, and whatever else it is about. */
  Question(props: { update: Update<T>; question: T['decision'] }): ReactNode;
  log: LogUi<T>;
  round(update: Update<T>): string;
  /** `update.waitingFor` is empty while events play. */
  status(update: Update<T>): Status;
  verdict(update: Update<T>, result: Result): string;
}
