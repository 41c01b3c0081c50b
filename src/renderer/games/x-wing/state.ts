// What a person is pointing at, has picked or is dragging. None of it is part of the game.
import type { Reason, SeatId } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import type { Answers, Measurement, RulerEnd } from '@shared/x-wing/aids';
import type { XWingDecision, XWingOption } from '@shared/x-wing/decision';
import { X_WING_GAMES } from '@shared/x-wing/mission';
import type { Dial, Placement, ShipId } from '@shared/x-wing/table';
import type { XWingTypes } from '@shared/x-wing/types';
import type { ShipView, View } from '@shared/x-wing/view';
import { create } from 'zustand';
import { whenTableIsCleared } from '../../client/store';
import { storesOf } from '../../client/stores-of';

export const GAME_ID = 'trench-run';

/** Stands in for a ship's id, for the asteroid that is being placed. */
export const ASTEROID = 'the asteroid';

export type TrenchUpdate = Update<XWingTypes>;

export const { shownUpdate, shownLog, useLog, useRecordedUpdate, animation, usePlaying, ask, useAnswer } =
  storesOf<XWingTypes>(...X_WING_GAMES);

export const findShip = (view: View, id: ShipId | null | undefined): ShipView | undefined =>
  view.ships.find((ship) => ship.id === id) ?? view.turrets.find((turret) => turret.id === id);

export const decisionOf = (update: TrenchUpdate): XWingDecision | undefined =>
  update.decisions.find((open) => !open.optional);

/** The open decision. A spectator has none of their own, and is shown that of whoever is deciding in public. */
export const askedIn = (update: TrenchUpdate): XWingDecision | undefined => decisionOf(update) ?? update.question;

export const previewOf = ({ aids }: TrenchUpdate, ship: ShipId, dial: Dial | null | undefined) =>
  aids.dials[ship]?.find((preview) => preview.dial === dial);

/** The answer being put together. It is cleared when the decision changes. */
interface Draft {
  /** The selected option. For a free-form choice it is the form, with what has been filled in. */
  option: XWingOption | null;
  hoveredOption: XWingOption | null;
  /** Why the free-form choice is not allowed as it stands, by ship, or under `ASTEROID`. */
  problems: Record<ShipId, Reason>;
  /** Ships being deployed, where they stand now, and the one that keys move. */
  placements: Placement[];
  held: ShipId | null;
  /** The ships that the dial is being set for. Empty means the next one without a dial. */
  planning: ShipId[];
  hoveredDial: Dial | null;
  /** The dials of the suggestion that is on show. */
  suggestedDials: Record<ShipId, Dial>;
  /** An order to a wingman that is waiting for one of these ships. */
  naming: { squad: SeatId; type: 'cover' | 'hunt'; ships: ShipId[] } | null;
  /** Previews of the moves on offer. Null until the main process has answered. */
  moves: Answers['moves'] | null;
}

interface Pointing {
  /** A seat of the teammate who has taken the dials out of turn. It lasts until Planning ends. */
  planner: SeatId | null;
  showsFullOdds: boolean;
  hovered: ShipId | null;
  /** By the ship that dropped it. */
  hoveredBomb: ShipId | null;
  /** The ship whose card has been clicked open. */
  inspected: ShipId | null;
  /** Null while the ruler is put away. Its far end follows the pointer until it is pinned. */
  ruler: { from: RulerEnd | null; to: RulerEnd | null; pinned: boolean } | null;
  measured: (Measurement & { from: RulerEnd; to: RulerEnd }) | null;
}

export type UiState = Draft & Pointing;

export const NO_DRAFT: Draft = {
  option: null,
  hoveredOption: null,
  problems: {},
  placements: [],
  held: null,
  planning: [],
  hoveredDial: null,
  suggestedDials: {},
  naming: null,
  moves: null,
};
const NOT_POINTING: Pointing = {
  planner: null,
  showsFullOdds: false,
  hovered: null,
  hoveredBomb: null,
  inspected: null,
  ruler: null,
  measured: null,
};

export const useUi = create<UiState>(() => ({ ...NO_DRAFT, ...NOT_POINTING }));
whenTableIsCleared(() => useUi.setState(useUi.getInitialState()));

export const previewedOption = ({ hoveredOption, option }: UiState): XWingOption | null => hoveredOption ?? option;
