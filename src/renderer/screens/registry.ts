import type { GameUi } from '../ui/game-ui';
import { battleMonopolyUi } from '../games/battle-monopoly';
import { droppedFigures } from '../games/battle-monopoly/figures/dropped';
import { dogfightUi, scenarioUi, squadsUi, trenchRunUi } from '../games/x-wing';

export const SQUADS_UI = squadsUi;

interface DroppedKind {
  /** Completes "Drop … to import it". */
  noun: string;
  extensions: readonly string[];
  importDropped(files: File[]): Promise<unknown>;
}

/** What the window takes besides campaigns. The first to match has the file, so squads, which take any `.json`, are last. */
export const DROPPED_FILES: DroppedKind[] = [droppedFigures, { ...squadsUi, noun: 'a squad' }];

export const GAME_UIS: [GameUi, ...GameUi[]] = [trenchRunUi, dogfightUi, scenarioUi, battleMonopolyUi];

/** A saved game may be of a kind that this version lacks. */
export const findUi = (game: string): GameUi | undefined => GAME_UIS.find(({ id }) => id === game);

export function uiFor(game: string): GameUi {
  const ui = findUi(game);
  if (!ui) throw new Error(`This version has no table for "${game}".`);
  return ui;
}
