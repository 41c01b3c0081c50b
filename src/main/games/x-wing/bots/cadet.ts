// The baseline opponent. It scores what is on offer now and remembers nothing between decisions.
import { best } from '@engine/chance';
import type { Bot } from '@engine/game';
import { moveIn } from '@engine/reviewing';
import { COMMIT, SET_DIALS, type XWingDecision, type XWingOption } from '@shared/x-wing/decision';
import type { Table } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { piece } from '../rules/pieces';
import { chassisOf } from '../rules/stats';
import { abilityScore } from './abilities';
import { actionScorer } from './actions';
import { attackScore } from './attacks';
import { deploy } from './deployment';
import { diceScore } from './dice';
import { laneScore } from './lanes';
import { planSquad } from './planning';
import { SET_UP } from './setting-up';
import { narrowed } from './wingman';

/** TR-44: the patrol meets the Rebels first, so it takes as many attack dice as it can. */
const patrolScore = (table: Table, { ships = [] }: XWingOption): number =>
  ships.reduce((dice, id) => dice + chassisOf(piece(table, id)).attack, 0);

export const cadet: Bot<View, XWingDecision> = {
  choose({ decision, view: getView, chance }) {
    if (decision.routine) return { option: decision.routine.option };
    if (decision.options.some(({ id }) => id === COMMIT)) return { option: COMMIT };

    const view = getView();
    const ship = () => piece(view, decision.ship ?? null);
    const pick = (scoreOf: (option: XWingOption) => number) => ({
      option: best(chance, narrowed(view, decision).options, scoreOf).id,
    });
    switch (decision.kind) {
      case 'deploy':
        return moveIn(deploy(view, decision, chance));
      case 'patrol':
        return pick((option) => patrolScore(view, option));
      case 'plan':
        if (decision.optional) return pick(() => 0);
        return { option: SET_DIALS, payload: { dials: planSquad(view, decision.seat, chance) } };
      case 'initiative':
      case 'asteroid':
      case 'edge':
        return moveIn(SET_UP[decision.kind](view, decision, chance));
      case 'order':
        return pick(() => 0);
      case 'slot':
        return pick(({ slot }) => (slot ? laneScore(view, ship(), slot) : 0));
      case 'action':
        return pick(actionScorer(view, ship()));
      case 'attack':
        return pick((option) => attackScore(view, ship(), option));
      case 'dice':
        return pick((option) => diceScore(view, ship(), decision.pool ?? 'red', option));
      case 'ability':
        return pick((option) => abilityScore(view, ship(), option));
    }
  },
};
