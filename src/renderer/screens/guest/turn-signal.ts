// Tells a guest who has looked away that the game is waiting for them. The chime is with the other sounds.
import { useApp } from '../../client/store';
import { isOwnTurn, whenTurnComes } from '../../client/turn';

/** In milliseconds: a buzz, a gap and a buzz. */
const BUZZ = [120, 80, 120];

export function signalTurns(): void {
  const { title } = document;
  useApp.subscribe(({ update }, before) => {
    const isTurn = isOwnTurn(update);
    if (isTurn === isOwnTurn(before.update)) return;
    document.title = isTurn ? `Your turn · ${title}` : title;
    document.documentElement.toggleAttribute('data-turn', isTurn);
  });
  // Safari has no vibration, and Chrome complains of it before the first touch.
  whenTurnComes(() => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(BUZZ));
}
