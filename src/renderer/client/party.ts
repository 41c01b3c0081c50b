// A guest's place at the host's table, and whether the host can be reached.
import type { PartyView, TurnedAway } from '@shared/protocol/party';
import { create } from 'zustand';

interface PartyState {
  party: PartyView | null;
  isOnline: boolean;
  turnedAway: TurnedAway | null;
}

export const useParty = create<PartyState>(() => ({ party: null, isOnline: false, turnedAway: null }));
