import type { GameTypes, Result } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import type { ReactNode } from 'react';
import type { LogUi } from './log-lines';
import type { Figure } from './OptionList';

export interface Status {
  headline: string;
  /** The people concerned. */
  who?: string;
  side?: string;
  /** In place of the side's. */
  colour?: string;
}

/** What the TV says of one option of the open question. */
export interface OptionFacts {
  figure?: Figure | null;
  picture?: ReactNode;
  /** In place of the option's own. */
  detail?: string;
}

/** How a game looks on the TV. */
export interface TvUi<T extends GameTypes = GameTypes> {
  /** All that lies to the left of the column. It may float panels of its own over the canvas. */
  Table(props: { update: Update<T> }): ReactNode;
  /** Floating panels between the open question and the log, such as the standing. */
  Panel(props: { update: Update<T> }): ReactNode;
  /** In the top bar, after the round: the game's own track. */
  BarExtras?(props: { update: Update<T> }): ReactNode;
  /** Under the open question's prompt, such as the dice that it is about. */
  Question?(props: { update: Update<T>; question: T['decision'] }): ReactNode;
  optionFacts?(option: T['decision']['options'][number], question: T['decision'], update: Update<T>): OptionFacts;
  log?: LogUi<T>;
  round(update: Update<T>): string;
  /** `update.waitingFor` is empty while events play. */
  status(update: Update<T>): Status;
  verdict(update: Update<T>, result: Result): string;
}
