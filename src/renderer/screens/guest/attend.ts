// Keeps a guest's page at the host's table, through sleep, a changed network and the host's restart.
import type { PartyView } from '@shared/protocol/party';
import { useParty } from '../../client/party';
import { clearTable, rejoin } from '../../client/playback';
import { useApp } from '../../client/store';
import { deliver, platform } from '../../platform';
import { connect } from '../../platform/browser';
import { recall, remember } from '../../platform/storage';
import { namingTheHost } from './host-name';

/** In milliseconds: the least time between two reloads for code that did not arrive. */
const BETWEEN_RELOADS = 10_000;

/** Until then the page is sent no game, and holds up nobody's. */
export const hasPlace = (party: PartyView | null): boolean =>
  party !== null && (platform.isTv || party.you.seats.length > 0 || party.you.isWatching);

/** A guest who loses their seat goes on following the table, and joining it twice would double its log. */
const hasTable = () => useApp.getState().update !== null;

function receive(party: PartyView): void {
  const { party: before, isPicking } = useParty.getState();
  const isReseated = party.you.seats.join() !== before?.you.seats.join();
  useParty.setState({ party, isPicking: isPicking && !isReseated });
  if (!party.gathering?.hasBegun) clearTable();
  if (hasPlace(party) && !hasPlace(before) && !hasTable()) void rejoin();
}

/** A browser never asks again for a module that failed. The host must answer first, or the reload would strand the tab. */
export async function loadAgain(): Promise<void> {
  if (useParty.getState().isIncomplete) return;
  useParty.setState({ isIncomplete: true });
  const wait = Math.min(BETWEEN_RELOADS, Number(recall('reloaded-at')) + BETWEEN_RELOADS - Date.now());
  await new Promise((resolve) => setTimeout(resolve, Math.max(0, wait)));
  await rejoin();
  remember('reloaded-at', String(Date.now()));
  location.reload();
}

export function attend(): void {
  platform.onMessage((message) => {
    if (message.type === 'party') receive(message.party);
    if (message.type === 'hostingStopped') useParty.setState({ isStopped: true });
  });
  window.addEventListener('vite:preloadError', () => void loadAgain());
  connect({
    onMessage: (message) => deliver(namingTheHost(message)),
    onOnline() {
      useParty.setState({ isCutOff: false, isStopped: false, turnedAway: null });
      if (hasPlace(useParty.getState().party) || hasTable()) void rejoin();
    },
    onOffline: () => useParty.setState({ isCutOff: true }),
    onTurnedAway(turnedAway) {
      useParty.setState({ turnedAway });
      clearTable();
    },
  });
}
