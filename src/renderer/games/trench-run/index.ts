import { defaultSetup } from '@shared/trench-run/setup';
import type { GameUi } from '../../shell/game-ui';
import { CADET, YOU } from '../../shell/holders';
import { lazily } from '../lazily';
import { durationOf, viewAfter, viewDuring } from './beats';
import { GAME_ID } from './state';

export const trenchRunUi: GameUi = {
  id: GAME_ID,
  shortTitle: 'Trench Run',
  quickGame: () => ({
    game: GAME_ID,
    setup: defaultSetup(),
    holders: { luke: YOU, wedge: YOU, han: YOU, tie1: CADET, tie2: CADET, vader: CADET },
  }),
  SetupScreen: lazily(async () => (await import('./SetupScreen')).SetupScreen),
  TableScreen: lazily(async () => (await import('./TableScreen')).TableScreen),
  Picture: lazily(async () => (await import('./Picture')).Picture),
  duration: durationOf,
  viewDuring,
  viewAfter,
};
