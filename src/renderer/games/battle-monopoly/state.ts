// What a person is pointing at, has picked or has open. None of it is part of the game.
import type { CardFace } from '@shared/battle-monopoly/aids';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyDecision, MonopolyOption } from '@shared/battle-monopoly/decision';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { GAME_ID } from '@shared/battle-monopoly/setup';
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import type { CardId } from '@shared/battle-monopoly/table';
import type { Update } from '@shared/protocol/table';
import type { Choice } from '@shared/play';
import { useEffect } from 'react';
import { create } from 'zustand';
import { choose } from '../../client/playback';
import { useApp, whenTableIsCleared } from '../../client/store';
import { storesOf } from '../../client/stores-of';
import type { Box } from '../../table/boxes';

export type MonopolyUpdate = Update<MonopolyTypes>;

export const { shownUpdate, useLog, useRecordedUpdate, useRecordedLog, animation, usePlaying, ask, useAnswer } =
  storesOf<MonopolyTypes>(GAME_ID);

/** With the older events that have been asked for. */
export function useWholeLog(): MonopolyEvent[] {
  const log = useRecordedLog();
  const { events } = useApp((state) => state.earlier);
  return events.length > 0 ? [...(events as MonopolyEvent[]), ...log] : log;
}

export type Screen = 'build' | 'mortgage' | 'trade' | 'attack' | 'debt' | 'roundLimit';

export type Tab = 'turn' | 'board' | 'mine' | 'log';

export interface DecisionProps {
  update: MonopolyUpdate;
  decision: MonopolyDecision;
}

export interface UiState {
  /** The option selected in the decision panel, and the one under the pointer. */
  option: MonopolyOption | null;
  hoveredOption: MonopolyOption | null;
  hoveredSpace: number | null;
  /** A clicked space keeps its deed on show. */
  pinnedSpace: number | null;
  screen: Screen | null;
  /** Whose character sheet is open. */
  sheet: CharacterId | null;
  /** Whose trade is being prepared. It stays open while the game goes on. */
  drafter: CharacterId | null;
  /** The finishing time is being set, which needs no decision. */
  isTiming: boolean;
  /** On a phone. */
  tab: Tab;
  /** Where the open middle of the board is on the screen. Null while zoomed in. */
  middle: Box | null;
  /** Empty until the board has asked for them. */
  faces: Record<CardId, CardFace>;
}

const INITIAL: UiState = {
  option: null,
  hoveredOption: null,
  hoveredSpace: null,
  pinnedSpace: null,
  screen: null,
  sheet: null,
  drafter: null,
  isTiming: false,
  tab: 'turn',
  middle: null,
  faces: {},
};

export const useUi = create<UiState>(() => INITIAL);
whenTableIsCleared(() => useUi.setState(INITIAL));

export const previewedOption = ({ hoveredOption, option }: UiState): MonopolyOption | null => hoveredOption ?? option;

export const pointedSpace = ({ hoveredSpace, pinnedSpace }: UiState): number | null => hoveredSpace ?? pinnedSpace;

export const openScreen = (screen: Screen | null): void => useUi.setState({ screen });

export const take = (decision: MonopolyDecision, option: string, payload?: Choice['payload']): void =>
  choose({ decision, option, payload });

export function takeAndClose(...choice: Parameters<typeof take>): void {
  openScreen(null);
  take(...choice);
}

/** Asks for the cards' faces, once at each table. */
export function useFaces(): void {
  const hasFaces = useUi((ui) => ui.faces !== INITIAL.faces);
  useEffect(() => {
    if (!hasFaces) void ask({ type: 'cards' }).then((faces) => faces && useUi.setState({ faces }));
  }, [hasFaces]);
}
