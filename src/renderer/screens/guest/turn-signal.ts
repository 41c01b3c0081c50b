// Tells a guest who has looked away that the game is waiting for them. The chime is with the other sounds.
import type { Update } from '@shared/protocol/table';
import { useApp } from '../../client/store';
import { consentWanted, isOwnTurn, whenTurnComes } from '../../client/turn';

/** In milliseconds: a buzz, a gap and a buzz. */
const BUZZ = [120, 80, 120];

const isWanted = (update: Update | null) => isOwnTurn(update) || consentWanted(update) !== null;

export function signalTurns(): void {
  const { title } = document;
  useApp.subscribe(({ update }, before) => {
    const isTurn = isWanted(update);
    if (isTurn === isWanted(before.update)) return;
    document.title = isTurn ? `Your turn · ${title}` : title;
    document.documentElement.toggleAttribute('data-turn', isTurn);
  });
  // Safari has no vibration, and Chrome complains of it before the first touch.
  whenTurnComes(() => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(BUZZ));
}
