import type { GameSummary } from '@shared/protocol/library';
import { listed } from '@shared/words';
import { goTo, goToSetup, goToSquads, resume, sitDown } from '../../client/navigation';
import { useApp } from '../../client/store';
import { openRules } from '../../ui/rule-links';
import { when } from '../../ui/wording';
import { Poster } from './Poster';
import { uiFor } from '../registry';
import { HomeMenu, type HomeAction } from './HomeMenu';

const inWords = ({ game, round, players, playedAt }: GameSummary) =>
  [uiFor(game).shortTitle, `round ${round}`, listed(players) || 'computers only', when(playedAt)].join(' · ');

export function Home() {
  const resumable = useApp((state) => state.resumable);
  const actions: Record<HomeAction, (game: string) => unknown> = {
    continue: () => resumable && resume(resumable.id),
    quick: (game) => sitDown('newGame', uiFor(game).quickGame()),
    learn: (game) => sitDown('startLesson', { game }),
    new: (game) => goToSetup(game),
    campaigns: () => goTo({ name: 'campaigns', inBin: false }),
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
