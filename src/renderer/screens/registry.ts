import type { GameUi } from '../ui/game-ui';
import { battleMonopolyUi } from '../games/battle-monopoly';
import { droppedFigures } from '../games/battle-monopoly/figures/dropped';
import { dogfightUi, scenarioUi, scenariosUi, squadsUi, trenchRunUi } from '../games/x-wing';

export const SQUADS_UI = squadsUi;
export const SCENARIOS_UI = scenariosUi;

interface DroppedKind {
  /** Completes "Drop … to import it". */
  noun: string;
  extensions: readonly string[];
  importDropped(files: File[]): Promise<unknown>;
}

/** What the window takes besides campaigns. The first to match has the file, so squads, which take any `.json`, are last. */
export const DROPPED_FILES: DroppedKind[] = [droppedFigures, scenariosUi, { ...squadsUi, noun: 'a squad' }];

export const GAME_UIS: [GameUi, ...GameUi[]] = [trenchRunUi, dogfightUi, battleMonopolyUi, scenarioUi];

export const familyOf = ({ family, shortTitle }: GameUi): string => family ?? shortTitle;

export const ONE_OF_EACH_FAMILY = GAME_UIS.filter(
  (ui) => GAME_UIS.find((first) => familyOf(first) === familyOf(ui)) === ui,
);

/** A saved game may be of a kind that this version lacks. */
export const findUi = (game: string): GameUi | undefined => GAME_UIS.find(({ id }) => id === game);

/** A scenario goes by its own title. */
export const titleOf = ({ game, title }: { game: string; title?: string | null }): string =>
  title ?? findUi(game)?.shortTitle ?? 'Unknown game';

export function uiFor(game: string): GameUi {
  const ui = findUi(game);
  if (!ui) throw new Error(`This version has no table for "${game}".`);
  return ui;
}
