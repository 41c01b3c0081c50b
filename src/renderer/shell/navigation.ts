import type { Request } from '@shared/ipc';
import { request } from './bridge';
import { clearTable, seatTable } from './playback';
import { useApp } from './store';

export async function openGame(id: number): Promise<void> {
  const update = await request('openGame', { id });
  if (update) seatTable(update);
}

export async function startGame(params: Request<'newGame'>): Promise<void> {
  const update = await request('newGame', params);
  if (update) seatTable(update);
}

async function loadHome() {
  const home = await request('home', {});
  useApp.setState({ screen: { name: 'home' }, ...(home && { resumable: home.resumable, settings: home.settings }) });
  return home;
}

export async function startApp(): Promise<void> {
  const home = await loadHome();
  if (home?.openGame) await openGame(home.openGame);
}

async function leaveTable(): Promise<void> {
  useApp.setState({ screen: { name: 'loading' }, notice: null });
  clearTable();
  await request('closeGame', {});
}

export async function goHome(): Promise<void> {
  await leaveTable();
  await loadHome();
}

export async function goToSetup(game: string): Promise<void> {
  await leaveTable();
  useApp.setState({ screen: { name: 'setup', game } });
}
