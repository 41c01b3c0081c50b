// What a game gives the screens, which know no game by name.
import type { Request } from '@shared/protocol/messages';
import type { Update } from '@shared/protocol/table';
import type { Pointer } from '@shared/lesson';
import type { GameTypes, Result, Routine, SeatId, Side } from '@shared/play';
import { createElement, useEffect, useState, type ComponentType, type FunctionComponent, type ReactNode } from 'react';
import { showFault } from '../client/store';
import type { Animator } from '../client/showing';
import type { Art } from '../table/art';
import type { TvUi } from './tv-ui';
import type { FilmFor } from './film';
import type { LogUi } from './log-lines';
import type { PhoneUi } from './phone-ui';
import type { QuickGame } from './quick-game';
import type { ReviewUi } from './review-ui';
import type { Rulebook } from './rulebook';
import type { Soundtrack } from './sounds';

export type Shortcut = [keys: string, does: string];

/**
 * Home loads every game's, so whatever is large comes by `lazily` or a `load`. The members that take a game's own types
 * are written as methods, which is what lets the registry hold all the games in one list.
 */
export interface GameUi<T extends GameTypes = GameTypes> extends Animator<T> {
  id: T['id'];
  shortTitle: string;
  /** Games that share a table, and so their keys and routines, go by this name together. */
  family?: string;
  quick?: QuickGame;
  SetupScreen: ComponentType<SetupProps>;
  /** A small picture of a spectator's view. */
  Thumbnail(props: { view: T['view'] }): ReactNode;
  /** What a finished game has earned, under its verdict on every screen. */
  Award?(props: { update: Update<T> }): ReactNode;

  loadTable: () => Promise<TableUi<T>>;
  loadSounds: () => Promise<Soundtrack<T>>;
  loadFinale: () => Promise<FilmFor>;
  loadPosters: () => Promise<Posters<T>>;
  loadRulebook: () => Promise<Rulebook>;
  loadTv: () => Promise<TvUi<T>>;
  loadPhone: () => Promise<PhoneUi<T>>;
  loadReview: () => Promise<ReviewUi<T>>;
  loadSeatArt: () => Promise<SeatArt>;

  /** The sides keep secrets from each other, so a person's seats are all on one. */
  isOneSided?: boolean;
  /** The game's own keys, for the shortcut sheet. */
  shortcuts: Shortcut[];
  /** The choices that the table can make for a person, and their heading in the settings. */
  routines?: { heading: string; kinds: [kind: Routine, label: string][] };
  /** A seat's own colour in charts, where a side's is not enough. */
  colourOf?(seat: string): string;
  /** A CSS selector for each kind of thing that the game's lesson points at. ID in it stands for the pointer's id. */
  landmarks?: Partial<Record<Pointer['at'], string>>;
}

/** A square picture for each seat, such as its ship. It is all that a guest loads of a game before sitting down. */
export interface SeatArt {
  /** `faction` is whose ships the seat flies, where that may not be its side. */
  of(seat: SeatId, side: Side, faction?: Side): Art;
}

export const COVER = { width: 360, height: 180 };
export const PARADE = { width: 560, height: 200 };

/** A game's pictures for the screens round it. */
export interface Posters<T extends GameTypes = GameTypes> {
  /** It fills the window, and is the size of a film. */
  backdrop: Art;
  /** Like the lid of its box, and the size of `COVER`. */
  cover: Art;
  /** The winners' pieces with nothing behind them, the size of `PARADE`. */
  parade(view: T['view'], result: Result): Art;
}

/** A game's own parts of the screen that it is played on. */
export interface TableUi<T extends GameTypes = GameTypes> {
  /** All that lies to the left of the decision. It stays mounted for as long as the game is open. */
  Table(props: { update: Update<T> }): ReactNode;
  /** A `DecisionFrame`, or a `WatchFrame` while there is nothing to decide. */
  Decision(props: { update: Update<T> }): ReactNode;
  /** In the top bar, after the round: the game's own track. */
  BarExtras?(props: { update: Update<T> }): ReactNode;
  /** The game shows who is playing in a panel of its own, so the top bar does not. */
  showsPeople?: boolean;
  /** A floating panel between the decision and the log. */
  AboveLog?(props: { update: Update<T> }): ReactNode;
  /** The game's own settings in the menu. */
  MenuExtras?(props: { update: Update<T> }): ReactNode;
  /** Under the verdict, once the game is over. */
  Standings?(props: { update: Update<T> }): ReactNode;
  round(update: Update<T>): string;
  phases(update: Update<T>): { label: string; isCurrent: boolean }[];
  verdict(update: Update<T>, result: Result): string;
  log: LogUi<T>;
  /** The table in words, for those who cannot see the canvas. */
  pieces(update: Update<T>): PieceGroup[];
}

export interface PieceGroup {
  title: string;
  /** Each fact is a phrase without its full stop. */
  pieces: { name: string; facts: string[] }[];
}

export interface SetupProps {
  /** The players of the campaign that the game is for. */
  people: string[];
  /** For a game of many scenarios, the one to open on. */
  pick?: string | number;
  /** Goes round the game's own fields, and adds the choice of game, the seed and the way to start. */
  Frame: ComponentType<SetupFrameProps>;
}

export interface SetupFrameProps extends Pick<Request<'newGame'>, 'game' | 'setup' | 'holders'> {
  title: string;
  lead: string;
  canStart: boolean;
  /** A set-up with more seats, for guests to pick from. */
  offered?: Request<'newGame'>['setup'];
  footer?: ReactNode;
  children: ReactNode;
}

/** A component whose code is loaded when it is first shown. `Suspense` would hold it back for 300 ms each time. */
export function lazily<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  let loaded: { Component: FunctionComponent<Props> } | undefined;
  const preload = () => load().then((Component) => (loaded ??= { Component }));
  function Lazy(props: Props): ReactNode {
    const [ready, setReady] = useState(loaded);
    useEffect(() => {
      if (!ready) preload().then(setReady, showFault);
    }, [ready]);
    return ready ? createElement(ready.Component, props) : null;
  }
  return Object.assign(Lazy, { preload });
}
