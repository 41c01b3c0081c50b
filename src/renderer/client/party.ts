// A guest's place at the host's table, and whether the host can be reached.
import type { Gathering, PartyView, TurnedAway } from '@shared/protocol/party';
import { create } from 'zustand';
import { useApp } from './store';

interface PartyState {
  party: PartyView | null;
  /** The host cannot be reached, and the page is trying again. */
  isCutOff: boolean;
  /** The host has stopped hosting, so the page tries again without saying so. */
  isStopped: boolean;
  /** Some of the page's code did not arrive, so it will load again. */
  isIncomplete: boolean;
  turnedAway: TurnedAway | null;
  /** Someone who is at the table has gone back to the list of seats. */
  isPicking: boolean;
}

export const useParty = create<PartyState>(() => ({
  party: null,
  isCutOff: false,
  isStopped: false,
  isIncomplete: false,
  turnedAway: null,
  isPicking: false,
}));

/** The seats and who holds them, on a guest's page or the host's. It is null unless the game is being hosted. */
export function useGathering(): Gathering | null {
  const asGuest = useParty(({ party }) => party?.gathering);
  const asHost = useApp(({ hosting }) => hosting?.gathering);
  return asGuest ?? asHost ?? null;
}
