import type { CharacterId } from '@shared/battle-monopoly/characters';
import { GAME_ID, defaultSetup } from '@shared/battle-monopoly/setup';
import type { GameUi } from '../../shell/game-ui';
import { CADET, YOU } from '../../shell/holders';
import { css } from '../../table/palette';
import { lazily } from '../lazily';
import { PLAYER_COLOURS } from './art';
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
  SetupScreen: lazily(async () => (await import('./SetupScreen')).SetupScreen),
  TableScreen: lazily(async () => (await import('./TableScreen')).TableScreen),
  Picture: lazily(async () => (await import('./Picture')).Picture),
  colourOf: (seat: CharacterId) => css(PLAYER_COLOURS[seat]),
  duration: durationOf,
  viewDuring,
  viewAfter,
};
