// What a game gives a guest's phone.
import type { GameTypes } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import type { ReactNode } from 'react';

export interface PhoneProps<T extends GameTypes = GameTypes> {
  update: Update<T>;
  /** The button that opens the phone's menu, for the game to put in its top bar. */
  menu: ReactNode;
  /** The game's log, which fills whatever holds it. */
  log: ReactNode;
}

export interface PhoneUi<T extends GameTypes = GameTypes> {
  /** It fills the upright screen. The frame lays the ending, dialogs and notices over it. */
  Screen(props: PhoneProps<T>): ReactNode;
}
