import type { GameSummary } from '@shared/protocol/library';
import { listed } from '@shared/words';
import { useEffect, useState } from 'react';
import { goTo, goToSetup, goToSquads, resume, sitDown } from '../../client/navigation';
import { useApp } from '../../client/store';
import { openRules } from '../../ui/rule-links';
import { when } from '../../ui/wording';
import { Poster } from './Poster';
import { titleOf } from '../registry';
import { preloadTable } from '../tables';
import { HomeMenu, type HomeAction } from './HomeMenu';
import { QuickDialog } from './QuickDialog';
import { quickChoiceInWords, startQuickGame, useQuickChoices } from './quick-game';

/** By then Home's own art has been painted. */
const PRELOAD_AFTER_MS = 250;

const inWords = (game: GameSummary) =>
  [titleOf(game), `round ${game.round}`, listed(game.players) || 'computers only', when(game.playedAt)].join(' · ');

export function Home() {
  const resumable = useApp((state) => state.resumable);
  const [choices, choose] = useQuickChoices();
  const [changing, setChanging] = useState<string | null>(null);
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
    change: setChanging,
    learn(game) {
      void sitDown('startLesson', { game });
      preloadTable(game);
    },
    challenges: () => goTo({ name: 'scenarios', list: 'challenges' }),
    editor: () => goTo({ name: 'editor', start: {} }),
    new: (game) => goToSetup(game),
    campaigns: () => goTo({ name: 'campaigns', inBin: false }),
    scenarios: () => goTo({ name: 'scenarios', list: 'own' }),
    squads: () => goToSquads(),
    rules: () => openRules(),
  };
  const changed = choices.find(({ game }) => game === changing);
  return (
    <>
      <HomeMenu
        latest={resumable && inWords(resumable)}
        quick={Object.fromEntries(choices.map((each) => [each.game, quickChoiceInWords(each)]))}
        onPick={(action, game) => void actions[action](game)}
        Poster={Poster}
      />
      {changed && (
        <QuickDialog
          {...changed}
          onChange={(choice) => choose(changed.game, choice)}
          onStart={() => actions.quick(changed.game)}
          onClose={() => setChanging(null)}
        />
      )}
    </>
  );
}
