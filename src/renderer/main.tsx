import './no-eval';
import '@fontsource-variable/inter/index.css';
import './styles/base.css';
import './styles/screens.css';
import './styles/game.css';
import './styles/decision.css';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { request } from './client/requests';
import { startApp } from './client/navigation';
import { followTable } from './client/playback';
import { useApp } from './client/store';
import { platform } from './platform';
import { App } from './screens/App';
import { importOpenedFiles } from './screens/campaigns/opened-files';
import { ErrorBoundary } from './screens/ErrorBoundary';
import { GAME_UIS, uiFor } from './screens/registry';
import { listenForCommands } from './screens/window/commands';
import { followWindow } from './screens/window/window-state';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element.');

const show = (page: ReactNode) => createRoot(root).render(<ErrorBoundary>{page}</ErrorBoundary>);

/** Every game is loaded before the TV joins the table, so that no update has to wait. */
async function startTv(): Promise<void> {
  const { TvScreen } = await import('./screens/tv/TvScreen');
  const uis = await Promise.all(GAME_UIS.map(async ({ id, loadTv }) => [id, await loadTv()] as const));
  show(<TvScreen uis={new Map(uis)} />);
  useApp.setState(({ settings }) => ({ settings: { ...settings, volume: 0 } }));
  followTable(uiFor);
  await request('join', {});
}

if (platform.isTv) void startTv();
else {
  followTable(uiFor);
  show(<App />);
  listenForCommands();
  followWindow();
  importOpenedFiles();
  void startApp();
}
