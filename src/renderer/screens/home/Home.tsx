import type { GameSummary } from '@shared/protocol/library';
import { listed } from '@shared/words';
import { useEffect } from 'react';
import { goTo, goToSetup, goToSquads, resume, sitDown } from '../../client/navigation';
import { useApp } from '../../client/store';
import { openRules } from '../../ui/rule-links';
import { when } from '../../ui/wording';
import { Poster } from './Poster';
import { startQuickGame } from './quick-game';
import { uiFor } from '../registry';
import { preloadTable } from '../tables';
import { HomeMenu, type HomeAction } from './HomeMenu';

/** By then Home's own art has been painted. */
const PRELOAD_AFTER_MS = 250;

const inWords = ({ game, round, players, playedAt }: GameSummary) =>
  [uiFor(game).shortTitle, `round ${round}`, listed(players) || 'computers only', when(playedAt)].join(' · ');

export function Home() {
  const resumable = useApp((state) => state.resumable);
  const likely = resumable?.game;
  useEffect(() => {
    if (!likely) return;
    const timer = setTimeout(() => preloadTable(likely), PRELOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [likely]);
  const actions: Record<HomeAction, (game: string) => unknown> = {
    continue() {
      if (!resumable) return;
      resume(resumable.id);
      preloadTable(resumable.game);
    },
    quick(game) {
      void startQuickGame(game);
      preloadTable(game);
    },
    learn(game) {
      void sitDown('startLesson', { game });
      preloadTable(game);
    },
    new: (game) => goToSetup(game),
    campaigns: () => goTo({ name: 'campaigns', inBin: false }),
    editor: () => goTo({ name: 'editor', start: {} }),
    squads: () => goToSquads(),
    rules: () => openRules(),
  };
  return (
    <HomeMenu
      latest={resumable && inWords(resumable)}
      onPick={(action, game) => void actions[action](game)}
      Poster={Poster}
    />
  );
}
