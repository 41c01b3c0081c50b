// The ground that a move gains, and what Jail takes away.
import { AT, BOARD } from '@shared/battle-monopoly/board';
import { GO_PASSING } from '@shared/battle-monopoly/figures';
import type { Player } from '@shared/battle-monopoly/table';
import { BAIL, onlyVisitsJail } from '../../rules/movement/jail';
import { kitWorth } from './kit';

/** Each step earns its part of the next salary. */
export const STEP = GO_PASSING / BOARD.length;

/** A jump passes nothing, so going back gives up ground. Go itself pays, and so counts as the end of the lap. */
export const groundGained = (from: number, to: number): number => (to === AT.go ? BOARD.length : to) - from;

/** Counts the ground lost, and the Items. */
export const jailingWorth = (player: Player, from = player.space): number =>
  (AT.jail - from) * STEP - (onlyVisitsJail(player) ? 0 : BAIL + kitWorth(player, player.items));
