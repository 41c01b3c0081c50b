import { uiFor } from '../games/registry';
import { Home } from './Home';
import { Notice } from './Notice';
import { RecoveryScreen } from './RecoveryScreen';
import { CampaignList } from './campaigns/CampaignList';
import { CampaignScreen } from './campaigns/CampaignScreen';
import { DropTarget } from './campaigns/DropTarget';
import { useApp } from './store';

function Screen() {
  const screen = useApp((state) => state.screen);
  const game = useApp((state) => state.update?.game);
  const branch = useApp((state) => state.update?.save.branch);
  const isReplay = useApp((state) => Boolean(state.update?.replay));
  if (screen.name === 'home') return <Home />;
  if (screen.name === 'recovery') return <RecoveryScreen recovery={screen.recovery} />;
  if (screen.name === 'campaigns') return <CampaignList key={String(screen.inBin)} inBin={screen.inBin} />;
  if (screen.name === 'campaign') return <CampaignScreen key={screen.id} id={screen.id} />;
  if (screen.name === 'setup') {
    const { SetupScreen } = uiFor(screen.game);
    return <SetupScreen people={screen.campaign?.people ?? []} />;
  }
  if (screen.name === 'loading' || !game) return null;
  const { TableScreen } = uiFor(game);
  return <TableScreen key={`${branch}:${isReplay}`} />;
}

export function App() {
  return (
    <>
      <Screen />
      <DropTarget />
      <Notice />
    </>
  );
}
