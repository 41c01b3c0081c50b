import './no-eval';
import '@fontsource-variable/inter/index.css';
import './styles/base.css';
import './styles/screens.css';
import './styles/game.css';
import './styles/decision.css';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { importOpenedFiles } from './shell/campaigns/opened-files';
import { ErrorBoundary } from './shell/ErrorBoundary';
import { startApp } from './shell/navigation';
import { listenForCommands } from './shell/settings/commands';
import { followWindow } from './shell/settings/window-state';
import './shell/sound';
import { cueTheTv } from './tv/cues';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element.');

const show = (page: ReactNode) => createRoot(root).render(<ErrorBoundary>{page}</ErrorBoundary>);

if (location.hash === '#tv') {
  void import('./tv/TvScreen').then(({ TvScreen }) => show(<TvScreen />));
} else {
  show(<App />);
  listenForCommands();
  followWindow();
  importOpenedFiles();
  cueTheTv();
  void startApp();
}
