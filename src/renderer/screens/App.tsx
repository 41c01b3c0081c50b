import { useLayoutEffect } from 'react';
import { SCENARIOS_UI, SQUADS_UI, uiFor } from './registry';
import { DropTarget } from './DropTarget';
import { replacePlainMenu } from './home/early-press';
import { Home } from './home/Home';
import { Notice } from './Notice';
import { RecoveryScreen } from './RecoveryScreen';
import { SetupFrame } from './SetupFrame';
import { CampaignList } from './campaigns/CampaignList';
import { CampaignScreen } from './campaigns/CampaignScreen';
import { Reference } from './rules/Reference';
import { GAME_SCREENS } from './tables';
import { Sheets } from './window/Sheets';
import { useApp, type Screen } from '../client/store';
import { lazily } from '../ui/game-ui';

const HostingPrompts = lazily(async () => (await import('./hosting/HostingPrompts')).HostingPrompts);

function Current({ screen }: { screen: Screen }) {
  const game = useApp((state) => state.update?.game);
  const sitting = useApp((state) => state.sitting);
  if (screen.name === 'home') return <Home />;
  if (screen.name === 'recovery') return <RecoveryScreen recovery={screen.recovery} />;
  if (screen.name === 'campaigns') return <CampaignList key={String(screen.inBin)} inBin={screen.inBin} />;
  if (screen.name === 'campaign') return <CampaignScreen key={screen.id} id={screen.id} />;
  if (screen.name === 'setup') {
    const { SetupScreen } = uiFor(screen.game);
    return <SetupScreen people={screen.campaign?.people ?? []} pick={screen.pick} Frame={SetupFrame} />;
  }
  if (screen.name === 'scenarios') return <SCENARIOS_UI.Screen list={screen.list} />;
  if (screen.name === 'editor') return <SCENARIOS_UI.Editor start={screen.start} />;
  const GameScreen = screen.name === 'table' && game && GAME_SCREENS.get(game);
  return GameScreen && <GameScreen key={sitting} />;
}

export function App() {
  const screen = useApp((state) => state.screen);
  const isHosting = useApp((state) => state.hosting !== null);
  const isBuilding = screen.name === 'squads';
  // A squad dropped on a set-up screen or the editor can open the builder, and the choices made there must outlast it.
  const kept = isBuilding && ['setup', 'editor'].includes(screen.from.name) ? screen.from : screen;
  const hasLoaded = screen.name !== 'loading';
  useLayoutEffect(() => void (hasLoaded && replacePlainMenu()), [hasLoaded]);
  return (
    <>
      <div style={{ display: isBuilding ? 'none' : 'contents' }}>
        <Current screen={kept} />
      </div>
      {isBuilding && (
        <SQUADS_UI.Builder
          openId={screen.openId}
          isForOneGame={kept.name === 'setup'}
          onClose={() => useApp.setState({ screen: screen.from })}
        />
      )}
      <SQUADS_UI.ImportDialogs />
      {isHosting && <HostingPrompts />}
      <Sheets />
      <Reference />
      <DropTarget />
      <Notice />
    </>
  );
}
