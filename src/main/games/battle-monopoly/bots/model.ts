import type { ForwardModel, GameState } from '@engine/game';
import { sum } from '@engine/statistics';
import { netWorth } from '../rules/ending/net-worth';
import type { Play, Types } from '../rules/state';
import { hidden, viewOf } from '../view';
import { cadet } from './cadet/cadet';
import { ace } from './strategist/strategist';

function chances({ context: { table } }: GameState<Play>): Record<string, number> {
  const worths = table.players.map((player) => [player.id, Math.max(1, netWorth(table, player.id)) ** 3] as const);
  const total = sum(worths.map(([, worth]) => worth));
  return Object.fromEntries(worths.map(([id, worth]) => [id, worth / total]));
}

export const model: ForwardModel<Types> = {
  study(briefing) {
    const { option, payload, ...words } = ace.advise(briefing);
    const { round } = briefing.view();
    return {
      candidates: [{ option, payload, doubt: 0, explain: () => words }],
      unsureness: 0.05,
      sample: (chance) => hidden.withFreshChance(briefing.seen(), chance),
      policy: (state, decision, chance) =>
        state.context.table.round > round + 1 ? null : cadet.choose({ decision, chance, view: () => viewOf(state) }),
      value: (state) => chances(state)[briefing.decision.seat] ?? 0,
    };
  },
  chances,
};
