// The words for why it attacks a property, breaks off or calls support.
import { groupOf } from '@shared/battle-monopoly/board';
import { nameOf } from '@shared/battle-monopoly/characters';
import { spaceName } from '@shared/battle-monopoly/edition';
import { count, percent } from '@shared/words';
import { battleOdds, frontAgainst, prospectsOf, worstCase } from '../../odds/battle';
import { withSupport } from '../../rules/battle/musters';
import { currentBattle } from '../../rules/players';
import { isInWholeRegion, ownerOf, regionInWords, unitsIn } from '../../rules/property/holdings';
import { offered } from '../common/scoring';
import type { Why } from './words';

/** With a smaller chance than this, the target is not what an attack is for. */
const FORLORN = 0.1;

export const whyRaid: Why = ({ view, me }, { region: from = currentBattle(view).from, space = 0 }) => {
  const front = frontAgainst(view, me.id, from, space);
  if (!front) throw new Error('There is nobody to attack.');
  const { win, attackerLosses } = worstCase(prospectsOf(view, front));
  const [name, defender, region] = [spaceName(view, space), nameOf(front.defender), groupOf(space)];
  if (win < FORLORN) return `${name} should hold, but the units that ${defender} would lose are dearer than yours.`;
  const prize =
    me.space === space
      ? `take ${name} on the spot`
      : region && isInWholeRegion(view, front.defender, space)
        ? `break ${defender}'s hold on ${regionInWords(view, region)}`
        : `strip ${defender} of ${name}`;
  const losses = count(Math.max(1, Math.round(unitsIn(attackerLosses))), 'unit');
  return `The ${percent(win)} chance to ${prize} is worth losing about ${losses}.`;
};

export const whyBreakOff: Why = (situation) => {
  const [{ view }, battle] = [situation, currentBattle(situation.view)];
  const name = spaceName(view, battle.target);
  if (ownerOf(view, battle.target) !== battle.defender)
    return `${name} has fallen, and no other lot there is worth the fee and the losses.`;
  if (offered(situation, 'pressOn').length === 0) return `Your mercs will not attack ${name} again.`;
  const { win } = worstCase(prospectsOf(view, battle));
  return `The units that you would lose are worth more than the ${percent(win)} chance to take ${name}.`;
};

export const whySupport: Why = ({ view }, { verb }) => {
  const battle = currentBattle(view);
  const [alone, supported] = [battleOdds(view, battle).holds, battleOdds(view, withSupport(battle)).holds];
  const helps = supported > alone && percent(supported) !== percent(alone);
  const lift = `Support lifts your chance to hold from ${percent(alone)} to ${percent(supported)}`;
  if (verb === 'support')
    return helps
      ? `${lift}, which is worth staking your other lots here.`
      : 'Support does little for your chance to hold, but it makes the attack dearer.';
  return helps
    ? `${lift}, but that is not worth risking all your lots and units here.`
    : 'Support would risk all your lots and units here, for no better chance to hold.';
};
