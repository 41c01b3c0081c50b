// The TV's entry. Every game is loaded before it joins the table, so that no update has to wait.
import '@fontsource-variable/inter/index.css';
import './styles/index.css';
import './no-eval';
import { followTable } from './client/playback';
import { request } from './client/requests';
import { useApp } from './client/store';
import { GAME_UIS, uiFor } from './screens/registry';
import { showPage } from './screens/show-page';
import { TvScreen } from './screens/tv/TvScreen';

async function start(): Promise<void> {
  const uis = await Promise.all(GAME_UIS.map(async ({ id, loadTv }) => [id, await loadTv()] as const));
  showPage(<TvScreen uis={new Map(uis)} />);
  useApp.setState(({ settings }) => ({ settings: { ...settings, volume: 0 } }));
  followTable(uiFor);
  await request('join', {});
}

void start();
