// The TV in a smart TV's browser. A page cannot zoom itself, so it is scaled to fit.
import { useParty } from '../../client/party';
import { useApp } from '../../client/store';
import { ownLink } from '../../platform/browser';
import { GAME_UIS } from '../registry';
import { TvScreen } from '../tv/TvScreen';

const LAID_OUT = { width: 1066, height: 600 };
const density = devicePixelRatio;

function fit(): void {
  const scale = Math.min(innerWidth / LAID_OUT.width, innerHeight / LAID_OUT.height);
  document.documentElement.style.setProperty('--tv-scale', String(scale));
  // Art is painted at this density, and would otherwise be stretched.
  Object.defineProperty(window, 'devicePixelRatio', { value: density * scale, configurable: true });
}

/** The TV shows its own link as the QR code. It is told nothing of the host's computer. */
function showInvitation(): void {
  const { gathering = null, isLinkOpen = false } = useParty.getState().party ?? {};
  const untold = { problem: null, address: null, addresses: [], publicUrl: null, isLocked: false, guests: [] };
  useApp.setState({ hosting: { ...untold, link: isLinkOpen ? ownLink : null, gathering } });
}

export async function loadTv() {
  const uis = new Map(await Promise.all(GAME_UIS.map(async ({ id, loadTv }) => [id, await loadTv()] as const)));
  useApp.setState(({ settings }) => ({ settings: { ...settings, volume: 0 } }));
  document.documentElement.classList.add('browser-tv');
  fit();
  window.addEventListener('resize', fit);
  window.addEventListener('dblclick', () => void document.documentElement.requestFullscreen?.().catch(() => undefined));
  showInvitation();
  useParty.subscribe(showInvitation);
  return () => <TvScreen uis={uis} />;
}
