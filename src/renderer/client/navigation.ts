// Going from one screen to another.
import type { Opening } from '@shared/protocol/library';
import type { Request } from '@shared/protocol/messages';
import { platform } from '../platform';
import { request } from './requests';
import { clearTable, openWith, setPaused } from './playback';
import { inform, useApp, type Screen } from './store';

let isOpening = false;

/** Puts another game, branch or replay on the table. A double click does so once. */
export async function sitDown<M extends Opening>(method: M, params: Request<M>, { recap = false } = {}): Promise<void> {
  if (isOpening) return;
  isOpening = true;
  // The game that is being left must not play on.
  const { paused } = useApp.getState();
  useApp.setState({ paused: true });
  openWith(recap ? 'recap' : null);
  if ((await request(method, params)) === undefined) setPaused(paused);
  openWith(null);
  isOpening = false;
}

export const resume = (id: number): void => void sitDown('openGame', { id }, { recap: true });

/** Opens a finished branch's replay, and starts its review. */
export async function openReview(id: number): Promise<void> {
  const { sitting } = useApp.getState();
  await sitDown('openReplay', { id });
  if (useApp.getState().sitting !== sitting) await request('startReview', {});
}

async function loadHome() {
  const home = await request('home', {});
  if (home) useApp.setState({ resumable: home.resumable, settings: home.settings, hosting: home.hosting });
  if (home || useApp.getState().screen.name !== 'recovery') useApp.setState({ screen: { name: 'home' } });
  return home;
}

export async function startApp(): Promise<void> {
  platform.onMessage(({ type }) => {
    if (type !== 'closed' || useApp.getState().screen.name !== 'table') return;
    void goHome();
    inform('The saved games were changed outside this window, so the game was closed. Continue opens it again.');
  });
  const home = await loadHome();
  if (home?.hasOpenGame) await request('join', {});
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

export async function goTo(screen: Screen): Promise<void> {
  await leaveTable();
  useApp.setState({ screen });
}

export async function goToSetup(game: string, campaignId?: number): Promise<void> {
  const campaign = campaignId === undefined ? null : await request('campaign', { id: campaignId });
  if (campaign !== undefined) await goTo({ name: 'setup', game, campaign });
}

/** The builder goes back to the screen that it came from, or from a game to Home. */
export async function goToSquads(openId?: number): Promise<void> {
  if (useApp.getState().screen.name === 'table') await goHome();
  useApp.setState(({ screen }) => ({ screen: { name: 'squads', openId, from: screen } }));
}
