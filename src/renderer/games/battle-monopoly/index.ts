import type { CharacterId } from '@shared/battle-monopoly/characters';
import { GAME_ID, defaultSetup } from '@shared/battle-monopoly/setup';
import type { GameUi } from '../../shell/game-ui';
import { CADET, YOU } from '../../shell/holders';
import { css } from '../../table/palette';
import { Picture } from './Picture';
import { PLAYER_COLOURS } from './art';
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
  Picture,
  colourOf: (seat: CharacterId) => css(PLAYER_COLOURS[seat]),
  duration: durationOf,
  viewDuring,
  viewAfter,
};
