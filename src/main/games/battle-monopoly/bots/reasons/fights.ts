// The words for why it fights as it does, in the odds that the options show.
import type { FightOdds } from '@shared/battle-monopoly/aids';
import { groupOf } from '@shared/battle-monopoly/board';
import { nameOf } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn } from '@shared/battle-monopoly/table';
import { count, percent } from '@shared/words';
import { facesOwnSide } from '../../cards/adventures';
import { cardTitle } from '../../cards/faces';
import { battleOdds, frontAgainst, prospectsOf, worstCase } from '../../odds/battle';
import { NO_FIGHT, oddsAgainstEach } from '../../odds/fights';
import { withSupport } from '../../rules/battle/musters';
import { onlyVisitsJail } from '../../rules/movement/jail';
import { currentBattle } from '../../rules/players';
import { isInWholeRegion, ownerOf, regionInWords, unitsIn } from '../../rules/property/holdings';
import { offered, type Situation } from '../common/scoring';
import { turnWorth } from '../hunches/moving';
import { areAllies } from '../value/outlook';
import type { Why } from './words';

export const whyAttack: Why = ({ me }, option) => {
  const [[blocked = NO_FIGHT, countered], name] = [oddsAgainstEach(option), nameOf(option.target ?? me.id)];
  const win = percent(Math.min(blocked.win, countered?.win ?? 1));
  return countered?.lose
    ? `The spoils of beating ${name} (at least ${win}) outweigh the risk of a lost turn (at most ${percent(countered.lose)}).`
    : `Attacking ${name} risks nothing, and wins ${win} of the time.`;
};

export const whyShowdown: Why = ({ me }, option) => {
  const [{ win, lose } = NO_FIGHT] = oddsAgainstEach(option);
  return win > lose
    ? `You win ${percent(win)} of the time and lose only ${percent(lose)}, and the loser forfeits turns.`
    : `You win only ${percent(win)} of the time, but lost turns would hurt ${nameOf(option.target ?? me.id)} more than you.`;
};

export const whyArrest: Why = ({ view, me }, { target = me.id }) => {
  const prisoner = playerIn(view, target);
  const items = onlyVisitsJail(prisoner) ? 0 : prisoner.items.length;
  return `An arrest needs no roll, and sets back ${nameOf(target)}${items > 0 ? `, who loses ${count(items, 'Item')}` : ''}.`;
};

export const whyFree: Why = ({ me }, { target = me.id, cash = 0 }) =>
  cash > 0
    ? `${nameOf(target)} should gladly pay you ${dollars(cash)} to get out.`
    : `You gain by having ${nameOf(target)} on the move again.`;

export const whyPenalty: Why = ({ view, me }, { verb, target = me.id, card, cash = 0 }) => {
  const name = nameOf(target);
  if (card) return `The ${cardTitle(view, card)} is worth more than anything else that ${name} can lose.`;
  if (verb === 'loseTurns') return `Holding ${name} up does more for you than taking money would.`;
  if (verb === 'takeCash') return `Taking ${dollars(cash)} from ${name} does more for you than any other penalty.`;
  return cash > 0
    ? `The bank pays you ${dollars(cash)}, and ${name} is sent to Jail.`
    : `Jail sets ${name} back more than a fine would.`;
};

interface Stakes {
  /** What a win with ATT does, if that is any gain. It follows "a win". */
  prize: string | undefined;
  /** A clause that says why ATT is worse than its odds, if it is. */
  drawback: string | undefined;
}

/** Explains the choice between DEF and ATT in the figures that the options show, and what outweighs a safer one. */
function whyStance(situation: Situation, chosen: MonopolyOption, { prize, drawback }: Stakes): string {
  const [own] = oddsAgainstEach(chosen);
  const [other] = offered(situation, 'defend', 'fightBack')
    .filter((way) => way !== chosen)
    .flatMap(oddsAgainstEach);
  if (!own) throw new Error('That option is no fight.');
  const safe = percent(1 - own.lose);
  if (!other) return `You can only defend with DEF, which is ${safe} safe.`;
  if (own.lose === 1 && other.lose === 1) return 'You lose whichever way you defend.';

  const figures = `${safe} safe against ${percent(1 - other.lose)}`;
  const isSafer = own.lose < other.lose;
  const level = `Both ways are ${safe} safe`;
  if (chosen.verb === 'defend') {
    if (isSafer) return `DEF is the safer way: ${figures} with ATT.`;
    if (own.lose > other.lose) return `DEF is riskier (${figures}), but ${drawback ?? 'it should work out better'}.`;
    return `${level}, and ${(other.win > 0 && drawback) || 'ATT would gain you nothing'}.`;
  }
  if (own.lose > other.lose)
    return `ATT is riskier (${figures}), but worth it: a win (${percent(own.win)}) ${prize ?? 'gains more'}.`;
  const safety = isSafer ? `ATT is the safer way: ${figures} with DEF` : level;
  return prize && own.win > 0 ? `${safety}, and a win with ATT ${prize}.` : `${safety}.`;
}

export const whyDefence: Why = (situation, option) => {
  const { view, me } = situation;
  const attacker = playerIn(view, option.target ?? me.id);
  const [name, isAlly] = [nameOf(attacker.id), areAllies(view, me.id, attacker.id)];
  const isRevenge = !isAlly && turnWorth(view, attacker) > 0;
  const harm = isAlly ? `costs your ally ${name} a turn` : `lets ${name} sit out a turn of dear rents`;
  return whyStance(situation, option, {
    prize: isRevenge ? `costs ${name} a turn` : undefined,
    drawback: isRevenge ? undefined : `a win with ATT ${harm}`,
  });
};

function whyFly(situation: Situation, ship: number, isAggressive: boolean, { win, lose }: FightOdds): string {
  if (!isAggressive)
    return `Defending in the ${spaceName(situation.view, ship)} is ${percent(1 - lose)} safe, and risks no Jail.`;
  if (offered(situation, 'decline').length > 0)
    return `The experience from a win (${percent(win)}) outweighs the risk of losing the ${spaceName(situation.view, ship)} (${percent(lose)}).`;
  if (offered(situation, 'defend').length > 0)
    return `The experience from a win (${percent(win)}) outweighs the risk of Jail (${percent(lose)}).`;
  return offered(situation, 'fightBack').length > 1
    ? `For its odds (${percent(1 - lose)} safe) and what you would miss, the ${spaceName(situation.view, ship)} is the best ship to risk.`
    : `You must fight in the ${spaceName(situation.view, ship)}, and are ${percent(1 - lose)} safe.`;
}

export const whyEncounter: Why = (situation, option) => {
  const [odds] = oddsAgainstEach(option);
  if (!odds) return 'You may walk away, and the experience is not worth the risk.';
  if (option.space !== undefined) return whyFly(situation, option.space, option.verb === 'fightBack', odds);
  const drawback = facesOwnSide(situation.decision) ? 'a loss with ATT also means Jail' : undefined;
  return whyStance(situation, option, { prize: 'earns experience', drawback });
};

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
