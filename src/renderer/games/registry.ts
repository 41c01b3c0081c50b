import type { GameUi } from '../shell/game-ui';
import { battleMonopolyUi } from './battle-monopoly';
import { trenchRunUi } from './trench-run';

export { squadsUi as SQUADS_UI } from './trench-run/builder';

export const GAME_UIS: [GameUi, ...GameUi[]] = [trenchRunUi, battleMonopolyUi];

export function uiFor(game: string): GameUi {
  const ui = GAME_UIS.find(({ id }) => id === game);
  if (!ui) throw new Error(`This version has no table for "${game}".`);
  return ui;
}
