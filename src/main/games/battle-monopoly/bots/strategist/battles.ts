// Property Combat, by its exact odds, for the attacker and the defender.
import { remembered } from '@engine/memory';
import type { BattleOdds } from '@shared/battle-monopoly/aids';
import { groupOf, stepsBetween } from '@shared/battle-monopoly/board';
import { nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { spaceName } from '@shared/battle-monopoly/edition';
import { playerIn } from '@shared/battle-monopoly/table';
import { count, percent } from '@shared/words';
import type { Advice } from '@shared/play';
import { battleOdds, frontAgainst, prospectsOf, worstCase } from '../../odds/battle';
import { regroupingLots } from '../../rules/battle/battle-options';
import { attackingLots, canCallSupport, defendingLots, withSupport, type Front } from '../../rules/battle/musters';
import { currentBattle } from '../../rules/players';
import { scratchTable, spreadUnits } from '../../rules/property/deeds';
import { UNITS, forceOn, ownerOf, ownsAll, regionInWords, setOf, unitsIn } from '../../rules/property/holdings';
import { costOf, offered } from '../common/scoring';
import { advising, bestOf, declining, pick, type Candidate } from './advice';
import type { Evaluator } from './evaluator';
import { spareFunds } from './funds';
import { totalsOn, usualDice } from '../../odds/landings';
import { afterCasualties, afterGaining, afterLosing } from './what-if';

/** A new battle must promise this much, so that it does not raid for trifles. */
const LEAST_GAIN = 40;
/** While an opponent has a fleet, a lost unit is also a gap in the defences. */
const EXPOSURE = 1.2;
/** No battle costs the attacker fewer units than this on average, unless the defender is feeble indeed. */
const LEAST_LOSSES = 0.8;

/** The chance that the attacker gets the fallen target for nothing (BM-54). */
function chanceToClaim({ view, forecast }: Evaluator, { attacker, target }: Front): number {
  const { space, jail, lostTurns } = playerIn(view, attacker);
  if (space === target) return 1;
  if (jail || lostTurns > 0 || forecast.roundsLeft < 1) return 0;
  const totals = totalsOn(usualDice(sideOf(attacker), space));
  return totals.find(({ steps }) => steps === stepsBetween(space, target))?.chance ?? 0;
}

/** Puts a worth on battles. Many share a fleet or a target, so each part is worked out once. */
function appraiser(evaluator: Evaluator) {
  const { view, forecast, gainFrom } = evaluator;
  const known = new Map<string, number>();
  const once = (key: string, work: () => number) => remembered(known, key, work);

  const casualties = (id: CharacterId, lots: number[], units: number) => {
    const whole = Math.ceil(units);
    if (whole === 0) return 0;
    return (units / whole) * once(`${lots} less ${whole}`, () => gainFrom(afterCasualties(view, id, lots, whole)));
  };
  const attackerLosses = (front: Front, units: number) =>
    casualties(front.attacker, attackingLots(view, front), units) *
    (forecast.isThreatened(front.attacker) ? EXPOSURE : 1);
  const conquest = (front: Front) => {
    const lots = defendingLots(view, front);
    return once(`${front.target} with ${lots}`, () => {
      const fallen = afterLosing(view, front.defender, lots);
      const claim = chanceToClaim(evaluator, front);
      const claimed = claim > 0 ? gainFrom(afterGaining(fallen, front.attacker, front.target)) : 0;
      return claim * claimed + (claim < 1 ? (1 - claim) * gainFrom(fallen) : 0);
    });
  };

  function fought(front: Front): { odds: BattleOdds; worth: number } {
    const odds = battleOdds(view, front);
    const lots = defendingLots(view, front);
    const falls = 1 - odds.holds;
    // A fall takes every defender with it, so only the losses of a defence that holds are still to count.
    const wounds = Math.max(0, unitsIn(odds.defenderLosses) - falls * unitsIn(forceOn(view, lots)));
    const worth =
      falls * conquest(front) +
      (wounds > 0.01 ? odds.holds * casualties(front.defender, lots, wounds / odds.holds) : 0) +
      attackerLosses(front, unitsIn(odds.attackerLosses));
    return { odds, worth };
  }

  return { fought, mostFrom: (front: Front) => conquest(front) + attackerLosses(front, LEAST_LOSSES) };
}

/** The odds that the option shows. */
const shownOdds = ({ view }: Evaluator, front: Front) => worstCase(prospectsOf(view, front));

function whyAttack(evaluator: Evaluator, front: Front): string {
  const { view, me } = evaluator;
  const odds = shownOdds(evaluator, front);
  const { target, defender } = front;
  const region = groupOf(target);
  const losses = count(Math.max(1, Math.round(unitsIn(odds.attackerLosses))), 'unit');
  const prize =
    me.space === target
      ? `take ${spaceName(view, target)} on the spot`
      : region && ownsAll(view, defender, setOf(target))
        ? `break ${nameOf(defender)}'s hold on ${regionInWords(view, region)}`
        : `strip ${nameOf(defender)} of ${spaceName(view, target)}`;
  return `The ${percent(odds.win)} chance to ${prize} is worth losing about ${losses}.`;
}

/** The best of these attacks that promises more than `least`, against the defender's better answer. */
function bestAttack(evaluator: Evaluator, options: MonopolyOption[], least: number): Advice | undefined {
  const { view, me, forecast } = evaluator;
  const { fought, mostFrom } = appraiser(evaluator);
  const spare = options.some((option) => costOf(option) > 0) ? spareFunds(evaluator) : 0;
  const fronts = options.flatMap((option) => {
    const from = option.region ?? currentBattle(view).from;
    const front = frontAgainst(view, me.id, from, option.space ?? 0);
    const fee = costOf(option);
    if (!front || forecast.areAllies(me.id, front.defender) || fee > Math.max(0, spare)) return [];
    return [{ option, front, fee, most: mostFrom(front) - fee }];
  });

  const candidates: Candidate[] = [];
  let toBeat = least;
  for (const { option, front, fee, most } of fronts.sort((one, other) => other.most - one.most)) {
    if (most <= toBeat) break;
    const alone = fought(front);
    const supported = alone.worth - fee > toBeat && canCallSupport(view, front) ? fought(withSupport(front)) : alone;
    const worth = Math.min(alone.worth, supported.worth) - fee;
    if (worth > least) candidates.push({ option, worth, reason: () => whyAttack(evaluator, front) });
    toBeat = Math.max(toBeat, worth);
  }
  return candidates.length > 0 ? pick(evaluator, candidates) : undefined;
}

export const declareBattle = (evaluator: Evaluator): Advice | undefined =>
  bestAttack(evaluator, offered(evaluator, 'attackProperty'), LEAST_GAIN);

export function pressOn(evaluator: Evaluator): Advice {
  const { view } = evaluator;
  const battle = currentBattle(view);
  const name = spaceName(view, battle.target);
  const attack = bestAttack(evaluator, offered(evaluator, 'pressOn', 'redirect'), 0);
  if (attack) return attack;
  if (ownerOf(view, battle.target) !== battle.defender)
    return declining(`${name} has fallen, and no other lot there is worth the fee and the losses.`);
  if (offered(evaluator, 'pressOn').length === 0) return declining(`Your mercs will not attack ${name} again.`);
  const { win } = shownOdds(evaluator, battle);
  return declining(`The units that you would lose are worth more than the ${percent(win)} chance to take ${name}.`);
}

export function answerAttack(evaluator: Evaluator): Advice {
  const battle = currentBattle(evaluator.view);
  const { fought } = appraiser(evaluator);
  const [alone, supported] = [fought(battle), fought(withSupport(battle))];
  const [holdsAlone, holdsSupported] = [percent(alone.odds.holds), percent(supported.odds.holds)];
  const helps = supported.odds.holds > alone.odds.holds && holdsSupported !== holdsAlone;
  const lift = `your chance to hold from ${holdsAlone} to ${holdsSupported}`;
  const whySupport = helps
    ? `Support lifts ${lift}, which is worth staking your other lots here.`
    : 'Support does little for your chance to hold, but it makes the attack dearer.';
  const whyNot = helps
    ? `Support lifts ${lift}, but that is not worth risking all your lots and units here.`
    : 'Support would risk all your lots and units here, for no better chance to hold.';
  return bestOf(evaluator, ({ verb }) =>
    verb === 'support' ? { worth: supported.worth, reason: whySupport } : { worth: alone.worth, reason: whyNot },
  );
}

export function regroup(evaluator: Evaluator): Advice {
  const { view, me } = evaluator;
  const [spread] = offered(evaluator, 'regroup');
  const after = scratchTable(view);
  for (const unit of UNITS) spreadUnits(after, regroupingLots(view, me.id), unit);
  return spread && evaluator.riseOf(me.id, after) >= 0
    ? advising(spread, 'Spread evenly, the survivors should earn at least as much, and guard more lots.')
    : declining('The survivors should earn more rent where they stand.');
}
