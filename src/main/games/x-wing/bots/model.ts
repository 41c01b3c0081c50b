import { seededChance } from '@engine/chance';
import type { ForwardModel, GameState } from '@engine/game';
import { sum } from '@engine/statistics';
import { otherSide, type Side } from '@shared/play';
import { COMMIT } from '@shared/x-wing/decision';
import { hidden } from '../hidden';
import { choosesDial } from '../rules/dials';
import { isInPlay, piece } from '../rules/pieces';
import type { Play, Types } from '../rules/state';
import { healthOf } from '../rules/stats';
import { phaseOf } from '../stepping';
import { viewOf } from '../view';
import { cadet } from './cadet';
import { planSquad } from './planning';
import { ace } from './tactics/levels';

function chanceOf({ context: { table, result } }: GameState<Play>, side: Side): number {
  if (result) return result.winner === 'draw' ? 0.5 : Number(result.winner === side);
  const health = (of: Side) => sum(table.ships.filter((ship) => ship.side === of && isInPlay(ship)).map(healthOf));
  return (1 + health(side)) / (2 + health(side) + health(otherSide(side)));
}

export const model: ForwardModel<Types> = {
  study(briefing) {
    const view = briefing.view();
    const side = view.side ?? 'rebels';
    const { option, payload, ...words } = ace.advise(briefing);
    return {
      candidates: [{ option, payload, doubt: 0, explain: () => words }],
      unsureness: 0.05,
      sample(chance) {
        const state = hidden.withFreshChance(briefing.seen(), seededChance(chance.generator[0] ?? 0));
        const { table, secrets } = state.context;
        const theirs = viewOf(state.context, phaseOf(state), otherSide(side));
        for (const seat of table.seats.filter((other) => other.side !== side))
          for (const [id, dial] of Object.entries(planSquad(theirs, seat.id, chance)))
            if (!piece(table, id).activated && choosesDial(table, piece(table, id))) secrets.dials[id] = dial;
        return state;
      },
      policy(state, decision, chance) {
        if (state.context.table.round > view.round) return null;
        if (decision.options.some(({ id }) => id === COMMIT)) return { option: COMMIT };
        const seat = view.seats.find(({ id }) => id === decision.seat);
        return cadet.choose({
          decision,
          chance,
          view: () => viewOf(state.context, phaseOf(state), seat?.side ?? null),
        });
      },
      value: (state) => chanceOf(state, side),
    };
  },
  chances: (state) => Object.fromEntries(state.context.table.seats.map(({ id, side }) => [id, chanceOf(state, side)])),
};
