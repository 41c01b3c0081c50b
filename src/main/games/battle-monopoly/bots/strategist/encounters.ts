// Fights with a card's opponent: whether to walk away, to defend, or to go for the experience.
import type { FightOdds } from '@shared/battle-monopoly/aids';
import { spaceName } from '@shared/battle-monopoly/edition';
import { sumOf } from '@shared/parts';
import { percent } from '@shared/words';
import type { Advice } from '@shared/play';
import { facesOwnSide } from '../../cards/adventures';
import { oddsAgainstEach } from '../../odds/fights';
import type { Stat } from '../../rules/fights/strength';
import { EXPERIENCE_POINT } from '../common/items';
import { jailingWorth } from '../common/landings';
import { LOSS_TABLE, oddsAgainstFoe } from '../common/odds';
import { offered } from '../common/scoring';
import { bestOf } from './advice';
import type { Evaluator } from './evaluator';
import { fadedByLimit, whyStance } from './fighting';
import { afterLosing } from './what-if';

/** For meeting a card's opponent in the better stance. */
export function foeWorth(evaluator: Evaluator, attack: number): number {
  const { view, me } = evaluator;
  const odds = (stat: Stat) => oddsAgainstFoe(view, me.id, stat, attack);
  const { win, lose } = odds('attack');
  return Math.max(
    win * fadedByLimit(evaluator, attack * EXPERIENCE_POINT) - lose * LOSS_TABLE,
    -odds('defense').lose * LOSS_TABLE,
  );
}

function whyFly(evaluator: Evaluator, ship: number, isAggressive: boolean, { win, lose }: FightOdds): string {
  if (!isAggressive)
    return `Defending in the ${spaceName(evaluator.view, ship)} is ${percent(1 - lose)} safe, and risks no Jail.`;
  if (offered(evaluator, 'decline').length > 0)
    return `The experience from a win (${percent(win)}) outweighs the risk of losing the ${spaceName(evaluator.view, ship)} (${percent(lose)}).`;
  if (offered(evaluator, 'defend').length > 0)
    return `The experience from a win (${percent(win)}) outweighs the risk of Jail (${percent(lose)}).`;
  return offered(evaluator, 'fightBack').length > 1
    ? `For its odds (${percent(1 - lose)} safe) and what you would miss, the ${spaceName(evaluator.view, ship)} is the best ship to risk.`
    : `You must fight in the ${spaceName(evaluator.view, ship)}, and are ${percent(1 - lose)} safe.`;
}

export function meetEncounter(evaluator: Evaluator): Advice {
  const { view, me, decision } = evaluator;
  const isOwnSide = facesOwnSide(decision);
  const stakes = { prize: 'earns experience', drawback: isOwnSide ? 'a loss with ATT also means Jail' : undefined };
  return bestOf(evaluator, (option) => {
    const { verb, space: ship, contenders: [, foe] = [] } = option;
    const [odds] = oddsAgainstEach(option);
    if (!odds || !foe) return { worth: 0, reason: 'You may walk away, and the experience is not worth the risk.' };
    const isAggressive = verb === 'fightBack';
    const defeat =
      (ship === undefined ? -LOSS_TABLE : Math.min(-1, evaluator.gainFrom(afterLosing(view, me.id, [ship])))) +
      (isAggressive && isOwnSide ? Math.min(0, jailingWorth(view, me)) : 0);
    const experience = isAggressive ? fadedByLimit(evaluator, sumOf(foe.parts) * EXPERIENCE_POINT) : 0;
    return {
      worth: odds.win * experience + odds.lose * defeat,
      reason: () =>
        ship === undefined ? whyStance(evaluator, option, stakes) : whyFly(evaluator, ship, isAggressive, odds),
    };
  });
}
