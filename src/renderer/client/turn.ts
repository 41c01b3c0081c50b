// When the game comes round to this screen, at a table with people on other devices.
import type { Update } from '@shared/protocol/table';
import { platform } from '../platform';
import { useApp } from './store';

/** People on other devices may act at any moment. */
export const isShared = (): boolean => platform.isGuest || Boolean(useApp.getState().hosting?.gathering?.hasBegun);

export const isOwnTurn = (update: Update | null): boolean =>
  update !== null && !update.replay && (update.curtain !== null || update.decisions.some(({ optional }) => !optional));

/** The request to undo or redo that is waiting for this screen's answer, if any. */
export const consentWanted = (update: Update | null) =>
  update?.consent?.role === 'asked' && !update.consent.outcome ? update.consent : null;

/** Only after someone else has played, so that a run of one person's decisions counts once. A request to undo counts too. */
export function whenTurnComes(signal: () => void): void {
  let hasWaited = !isOwnTurn(useApp.getState().update);
  useApp.subscribe(({ update }, before) => {
    if (update === before.update) return;
    if (consentWanted(update) && !consentWanted(before.update)) signal();
    if (!isOwnTurn(update)) hasWaited ||= !update || update.waitingFor.some((seat) => !update.seats.includes(seat));
    else if (hasWaited) {
      hasWaited = false;
      signal();
    }
  });
}
