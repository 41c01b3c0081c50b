// Property Combat, by its exact odds, for the attacker and the defender.
import { remembered } from '@engine/memory';
import { AT, groupOf, stepsBetween, type Region } from '@shared/battle-monopoly/board';
import { sideOf } from '@shared/battle-monopoly/characters';
import { buildCost, priceOf } from '@shared/battle-monopoly/edition';
import { playerIn, type Table } from '@shared/battle-monopoly/table';
import { battleOdds, frontAgainst } from '../../odds/battle';
import { totalsOn, usualDice } from '../../odds/landings';
import { rentCollected } from '../../odds/rents';
import { attackingLots, canCallSupport, defendingLots, withSupport, type Front } from '../../rules/battle/musters';
import { regroupingLots } from '../../rules/battle/battle-options';
import { propertyWorth } from '../../rules/ending/net-worth';
import { hasFalconDie } from '../../rules/movement/roll-changes';
import { currentBattle, rivalsOf } from '../../rules/players';
import { unitPrice } from '../../rules/property/building';
import { forceOn, hasMercsOn, isBroken, ownerOf, setOf, unitsIn } from '../../rules/property/holdings';
import { costOf, type Situation } from '../common/scoring';
import { FORESIGHT, areAllies, fundsOf, timeShare } from '../value/outlook';
import { optionsFor, weighing, type Step } from './hunch';
import { A_ROUND, premiumOn, regionWorth } from './property';

/** A new battle must promise this much, so that it does not raid for trifles. */
const LEAST_GAIN = 40;
/** Exact odds are dear, so it works them out for only this many of the richest prizes, guarded and not. */
const WEIGHED = 2;
/** A lost unit costs its price, and its rent until it is replaced. */
const UNIT_COST = { replaceable: 1.15, irreplaceable: 2 };
/** The part of a region's worth that goes with the lot that makes it whole, for its owner and for a rival who lacks it. */
const KEY_LOT = { broken: 0.5, freed: 0.25 };

/** What the attacker gains if the target falls, beside the units. */
function prizeOf(table: Table, front: Front): number {
  const { attacker, defender, target } = front;
  const [lots, region, { space }] = [defendingLots(table, front), groupOf(target), playerIn(table, attacker)];
  const others = setOf(target).filter((lot) => lot !== target);
  const isHeldBy = (id: typeof attacker) => others.every((lot) => areAllies(table, id, ownerOf(table, lot) ?? id));
  const stake = (id: typeof attacker, share: number) =>
    region && isHeldBy(id)
      ? share * regionWorth(table, id, region) * 0.15 ** others.filter((lot) => !ownerOf(table, lot)).length
      : 0;
  const perk = target === AT.falcon && hasFalconDie(table, defender) ? A_ROUND.falconDie : 0;
  const aRound = 1.5 * rentCollected(table, defender, lots) + perk;
  const harm = propertyWorth(table, lots) + aRound * FORESIGHT * timeShare(table) + stake(defender, KEY_LOT.broken);
  const landing = totalsOn(usualDice(sideOf(attacker), space)).find(
    ({ steps }) => steps === stepsBetween(space, target),
  );
  const claim = space === target ? 1 : (landing?.chance ?? 0);
  const spoils = claim > 0 ? claim * (priceOf(table, target) + premiumOn(table, attacker, target)) : 0;
  const enemies = rivalsOf(table, attacker).filter(({ id }) => !areAllies(table, attacker, id)).length;
  return harm / enemies ** 0.25 + spoils + (1 - claim) * stake(attacker, KEY_LOT.freed);
}

function unitCostTo(table: Table, front: Front): number {
  const { attacker, from } = front;
  const price = unitPrice(table, attacker, attackingLots(table, front)[0] ?? 0);
  const canReplace = !isBroken(table, attacker, from) && fundsOf(table, attacker) > 2 * price;
  return price * (1 + (UNIT_COST[canReplace ? 'replaceable' : 'irreplaceable'] - 1) * timeShare(table));
}

/** For the attacker, of a battle fought to the end. */
function worthOf(table: Table, front: Front): number {
  const { holds, attackerLosses, defenderLosses } = battleOdds(table, front);
  return (
    (1 - holds) * prizeOf(table, front) +
    unitsIn(defenderLosses) * buildCost(table, front.target) -
    unitsIn(attackerLosses) * unitCostTo(table, front)
  );
}

/** Against the defender's better answer. */
function assured(table: Table, front: Front): number {
  const alone = worthOf(table, front);
  return alone > 0 && canCallSupport(table, front) ? Math.min(alone, worthOf(table, withSupport(front))) : alone;
}

export const attacking: Step = (situation) => {
  const { view, me } = situation;
  const [prizes, costs] = [new Map<number, number>(), new Map<Region, number>()];
  const fronts = optionsFor(situation, 'attackProperty', 'pressOn', 'redirect').flatMap((option) => {
    const front = frontAgainst(view, me.id, option.region ?? currentBattle(view).from, option.space ?? 0);
    if (!front || areAllies(view, me.id, front.defender)) return [];
    const guards = unitsIn(forceOn(view, [front.target]));
    // A first guess at its worth, only to choose which to weigh.
    const prize = remembered(prizes, front.target, () => prizeOf(view, front));
    const guess =
      prize - costOf(option) - (1 + 3 * guards) * remembered(costs, front.from, () => unitCostTo(view, front));
    return [{ option, front, guess, isGuarded: guards > 0 }];
  });
  fronts.sort((one, other) => other.guess - one.guess);
  return [false, true].flatMap((isGuarded) =>
    fronts
      .filter(
        (each) => each.isGuarded === isGuarded && (each.guess > -2 * LEAST_GAIN || each.option.verb === 'pressOn'),
      )
      .slice(0, WEIGHED)
      .map(({ option, front }) => ({
        option: option.id,
        worth: assured(view, front) - costOf(option) - (option.verb === 'pressOn' ? 0 : LEAST_GAIN),
        error: 200,
      })),
  );
};

export const supporting: Step = ({ view, decision }) => {
  const battle = currentBattle(view);
  return decision.options.map(({ id, verb }) => ({
    option: id,
    worth: -worthOf(view, verb === 'support' ? withSupport(battle) : battle),
    error: 200,
  }));
};

/** Regulars must be even before more can be built. Mercs earn more in a heap. */
export const regrouping = weighing(['regroup'], ({ view, me }: Situation) => {
  const lots = regroupingLots(view, me.id);
  return () => (hasMercsOn(view, lots) ? -30 : 30);
});
