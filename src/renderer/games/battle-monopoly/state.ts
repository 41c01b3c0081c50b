// What a person is pointing at, has picked or has open. None of it is part of the game.
import type { CardFace } from '@shared/battle-monopoly/aids';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyDecision, MonopolyOption } from '@shared/battle-monopoly/decision';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { GAME_ID } from '@shared/battle-monopoly/setup';
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import type { CardId, Proposal } from '@shared/battle-monopoly/table';
import type { Update } from '@shared/protocol/table';
import { levelOf, type Choice } from '@shared/play';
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
  /** Each player's last draft of a trade, so that a refused offer can be improved. */
  drafts: Partial<Record<CharacterId, Proposal>>;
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
  drafts: {},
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

/** Whose prices the table shows: the person deciding, else the only person playing, else whoever has the turn. */
export function quotedPlayer({ view, decisions, holders }: MonopolyUpdate): CharacterId {
  const people = view.players.filter(({ id, isBankrupt }) => !isBankrupt && !levelOf(holders[id]));
  return decisions[0]?.seat ?? (people.length === 1 ? people[0]?.id : view.turn?.player) ?? view.order[0] ?? 'luke';
}
