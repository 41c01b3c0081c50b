import type { GameUi } from '../ui/game-ui';
import { battleMonopolyUi } from '../games/battle-monopoly';
import { dogfightUi, scenarioUi, trenchRunUi } from '../games/x-wing';

export { squadsUi as SQUADS_UI } from '../games/x-wing';

export const GAME_UIS: [GameUi, ...GameUi[]] = [trenchRunUi, dogfightUi, scenarioUi, battleMonopolyUi];

/** A saved game may be of a kind that this version lacks. */
export const findUi = (game: string): GameUi | undefined => GAME_UIS.find(({ id }) => id === game);

export function uiFor(game: string): GameUi {
  const ui = findUi(game);
  if (!ui) throw new Error(`This version has no table for "${game}".`);
  return ui;
}
