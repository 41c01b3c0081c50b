import './no-eval';
import '@fontsource-variable/inter/index.css';
import './styles/base.css';
import './styles/screens.css';
import './styles/game.css';
import './styles/decision.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { ErrorBoundary } from './shell/ErrorBoundary';
import { obey } from './shell/files';
import { startApp } from './shell/navigation';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element.');

createRoot(root).render(
  <ErrorBoundary>
    <App />
  </ErrorBoundary>,
);
window.yavin.onCommand(obey);
void startApp();
