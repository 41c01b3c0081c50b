import { GAME_ID, defaultSetup } from '@shared/battle-monopoly/setup';
import type { GameUi } from '../../shell/game-ui';
import { CADET, YOU } from '../../shell/holders';
import { SetupScreen } from './SetupScreen';
import { TableScreen } from './TableScreen';
import { durationOf, viewAfter, viewDuring } from './beats';

export const battleMonopolyUi: GameUi = {
  id: GAME_ID,
  shortTitle: 'Battle Monopoly',
  quickGame() {
    const setup = defaultSetup();
    return {
      game: GAME_ID,
      setup,
      holders: Object.fromEntries(setup.characters.map((id, seat) => [id, seat === 0 ? YOU : CADET])),
    };
  },
  SetupScreen,
  TableScreen,
  duration: durationOf,
  viewDuring,
  viewAfter,
};
