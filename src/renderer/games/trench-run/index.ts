import type { TrenchEvent } from '@shared/trench-run/events';
import { defaultSetup } from '@shared/trench-run/setup';
import type { GameUi } from '../../shell/game-ui';
import { SetupScreen } from './SetupScreen';
import { TableScreen } from './TableScreen';
import { durationOf, viewAfter, viewDuring } from './beats';
import { GAME_ID, useAnimation } from './state';

const you = { type: 'person', name: 'You' } as const;
const cadet = { type: 'computer', level: 'cadet' } as const;

export const trenchRunUi: GameUi = {
  id: GAME_ID,
  shortTitle: 'Trench Run',
  quickGame: () => ({
    game: GAME_ID,
    setup: defaultSetup(),
    holders: { luke: you, wedge: you, han: you, tie1: cadet, tie2: cadet, vader: cadet },
  }),
  SetupScreen,
  TableScreen,
  duration: durationOf,
  viewDuring,
  viewAfter,
  animate: (event: TrenchEvent | null, progress) => useAnimation.setState({ event, progress }),
};
