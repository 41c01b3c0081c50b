// All that sets `ace` apart from `veteran`: the engine steps that each may take over a decision.
import type { MonopolyDecision } from '@shared/battle-monopoly/decision';

export function aceBudget({ kind }: MonopolyDecision): number {
  return kind === 'trade' || kind === 'hyperspace' ? 1000 : kind === 'turn' ? 240 : 120;
}

export function veteranBudget({ kind }: MonopolyDecision): number {
  return kind === 'pickCard' ? 24 : 0;
}
