import { useParty } from '../client/party';
import { useApp } from '../client/store';

/** Tells a guest why nothing is happening, when the cause is not another player. */
export function Standstill() {
  const isCutOff = useParty((state) => (state.isCutOff || state.isIncomplete) && !state.turnedAway && !state.isStopped);
  const isPaused = useApp(({ isHostPaused, update }) => isHostPaused && Boolean(update?.automatic));
  if (!isCutOff && !isPaused) return null;
  return (
    <p className="standstill" role="status">
      {isCutOff ? 'Reconnecting to the host…' : 'The host has paused the game.'}
    </p>
  );
}
