// All that sets `ace` apart from `veteran`: the engine steps that each may take over a decision.
import type { DecisionKind, MonopolyDecision } from '@shared/battle-monopoly/decision';

const budgets =
  (usual: number, byKind: Partial<Record<DecisionKind, number>>) =>
  ({ kind }: MonopolyDecision): number =>
    byKind[kind] ?? usual;

export const aceBudget = budgets(80, { turn: 190, hyperspace: 400, trade: 600 });

/** It spends its few steps where it has no hunch, which is on what a card does. */
export const veteranBudget = budgets(0, { pickCard: 24, faceCard: 24, meetOrDraw: 24 });
