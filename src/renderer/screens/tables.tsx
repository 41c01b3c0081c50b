// Each game's screen. It loads apart from Home, which needs no PixiJS to be shown.
import { lazily } from '../ui/game-ui';
import { GAME_UIS } from './registry';

export const GAME_SCREENS = new Map(
  GAME_UIS.map(({ id, loadTable }) => [
    id,
    lazily(async () => {
      const [{ GameScreen }, parts] = await Promise.all([
        import('./game/GameScreen'),
        loadTable(),
        import('../table/renderer').then(({ sharedRenderers }) => sharedRenderers()),
      ]);
      return () => <GameScreen parts={parts} />;
    }),
  ]),
);

/** For a game that is likely to be opened. A failure is met again, and reported, when it is. */
export const preloadTable = (game: string): void =>
  void GAME_SCREENS.get(game)
    ?.preload()
    .catch(() => undefined);
