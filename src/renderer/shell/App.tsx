import { uiFor } from '../games/registry';
import { Home } from './Home';
import { Notice } from './Notice';
import { useApp } from './store';

function Screen() {
  const screen = useApp((state) => state.screen);
  const game = useApp((state) => state.update?.game);
  if (screen.name === 'home') return <Home />;
  if (screen.name === 'setup') {
    const { SetupScreen } = uiFor(screen.game);
    return <SetupScreen />;
  }
  if (screen.name === 'loading' || !game) return null;
  const { TableScreen } = uiFor(game);
  return <TableScreen />;
}

export function App() {
  return (
    <>
      <Screen />
      <Notice />
    </>
  );
}
