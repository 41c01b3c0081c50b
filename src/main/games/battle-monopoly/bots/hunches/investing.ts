// Putting money to work: the project with the best return comes first, on borrowed money if need be.
import { LOTS, PROPERTIES, groupOf } from '@shared/battle-monopoly/board';
import { sideOf } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { priceOf } from '@shared/battle-monopoly/edition';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { billedOn, deedIn } from '@shared/battle-monopoly/table';
import { comingOdds } from '../../odds/landings';
import { rentCollected } from '../../odds/rents';
import { REPAIR_PER_PIP } from '../../rules/abilities/sabotage';
import { FACES } from '../../rules/dice';
import { rivalsOf } from '../../rules/players';
import { unitPrice } from '../../rules/property/building';
import { withDeeds } from '../../rules/property/deeds';
import { forceOn, isInWholeRegion, ownerOf } from '../../rules/property/holdings';
import { fullRent, interestOn } from '../../rules/property/prices';
import { costOf, mean, type Situation } from '../common/scoring';
import { isThreatened } from '../value/fleets';
import { FORESIGHT, areAllies, fundsOf, roundsLeft, timeShare, trafficAt } from '../value/outlook';
import { cheapness, projectsOf, type Project } from '../value/projects';
import { PLAIN, SWING, optionsFor, weighing, type Hunch, type Step } from './hunch';
import { raising, spareFunds } from './property';

/** Cash is safe from attack and can buy a region, so units must beat holding it by this part of their cost. */
const HURDLE = 0.05;
/** Mercs must do so by more, and earn this part of their rent under threat. */
const MERCS = { hurdle: 0.35, underThreat: 0.6 };
/** Until a fleet has this many fighters, each is worth up to this much for raids. */
const FLEET = { size: 7, worth: 60 };
/** With this much cash and time, any rent is worth having: only rent can end the game. */
const HOARD = { cash: 3000, rounds: 40 };
/** With this much over its reserve, cash has no better use than to lift a stray mortgage. */
const IDLE_CASH = 600;
const OUTLAY = 150;
/** With this much left over, building risks nothing. */
const CUSHION = 200;

function profitOf({ view, me }: Situation, { region, lots, site, cost, waste, rent }: Project): number {
  const income = SWING * rent * FORESIGHT * timeShare(view);
  if (site === undefined) {
    const missing = Math.max(0, FLEET.size - forceOn(view, lots).fighters);
    return (
      income - waste - HURDLE * cost + missing * FLEET.worth * cheapness(view, region) * Math.min(1, roundsLeft(view))
    );
  }
  // Mercs would keep the side from uniting the region.
  const isFriendly = LOTS[region].every((lot) => areAllies(view, me.id, ownerOf(view, lot) ?? me.id));
  if (isFriendly && LOTS[region].some((lot) => (ownerOf(view, lot) ?? me.id) !== me.id)) return -Infinity;
  if (me.cash > HOARD.cash && roundsLeft(view) > HOARD.rounds) return income;
  return income * (isThreatened(view, me.id) ? MERCS.underThreat : 1) - waste - MERCS.hurdle * cost;
}

/** The option that takes a project further, or else the mortgage that pays for that. */
function advancing(situation: Situation, { lots, site }: Project, worth: number): Hunch[] {
  const { view, me } = situation;
  const here = ({ space = 0 }: MonopolyOption) => lots.includes(space);
  const arrears = lots.map((lot) => {
    const deed = deedIn(view, lot);
    return billedOn(deed) * lots.length + (deed.isMortgaged ? mortgageValue(view, lot) + interestOn(view, lot) : 0);
  });
  const [mending] = optionsFor(situation, 'payBill', 'lift').filter(here);
  if (mending) return [{ option: mending.id, worth }];
  const owing = arrears.find((amount) => amount > 0);
  const next = rivalsOf(view, me.id).flatMap(({ id, space }) => comingOdds(sideOf(id), space, 1));
  const appeal = ({ verb, space = 0 }: MonopolyOption) =>
    (verb === 'buildCapital' ? Number(deedIn(view, space).capitals === 0) * 1e4 : 0) +
    priceOf(view, space) * next.reduce((odds, move) => odds + (move[space] ?? 0), 3 * trafficAt(view, me.id, space));
  const [unit] = optionsFor(situation, 'buildFighter', 'buildCapital', 'hireMerc')
    .filter((option) => here(option) && (site ?? option.space) === option.space)
    .sort((one, other) => appeal(other) - appeal(one));
  if (unit && !owing) return [{ option: unit.id, worth }];
  const needed = owing ?? unitPrice(view, me.id, site ?? lots[0] ?? 0);
  const spared = PROPERTIES.filter((space) => lots.includes(space) || isInWholeRegion(view, me.id, space));
  return needed > me.cash ? raising(situation, needed, spared, worth) : [];
}

/** A project that it cannot afford, or that does not quite pay, is left for the search to try. */
const investing =
  (areMercs: boolean): Step =>
  (situation) => {
    const { view, me } = situation;
    const all = projectsOf(view, me.id).filter(({ site }) => (site !== undefined) === areMercs);
    const projects = all.filter(({ region }, place) => all.findIndex((other) => other.region === region) === place);
    if (projects.length === 0) return [];
    const spare = spareFunds(situation);
    const ranked = projects
      .map((project) => ({ project, profit: profitOf(situation, project) }))
      .sort((one, other) => other.profit / other.project.cost - one.profit / one.project.cost);
    const best = (ranked[0]?.profit ?? 0) / (ranked[0]?.project.cost ?? 1);
    return ranked.slice(0, 3).flatMap(({ project, profit }) => {
      const { lots, site, cost, groundwork } = project;
      const entry = areMercs ? cost : Math.min(cost, groundwork + unitPrice(view, me.id, lots[0] ?? 0));
      // Each is scaled to the same outlay, so that the best return comes first.
      const gain = (profit * OUTLAY) / cost;
      // It saves up for a project that is much better.
      const isSecondRate = site === undefined && 1.5 * (profit / cost) < best;
      // The forecast counts units that are affordable nearly as if built, so a search would put safe building off.
      const isSafe = !areMercs && gain > 0 && spare - entry > CUSHION;
      const doubt = entry > spare ? (spare - entry) / 4 : isSecondRate ? -20 : Infinity;
      const worth = Math.min(doubt, isSafe ? gain + PLAIN : gain);
      // Only the search would borrow for a step that it would then not take.
      const steps = worth > -Infinity ? advancing(situation, project, worth) : [];
      return steps.filter(({ option }) => worth > 0 || !/^(mortgage|lift)/.test(option));
    });
  };

export const building = investing(false);
export const hiring = investing(true);

/** Repairs, bills and mortgages that no project needs, out of cash that has nothing better to do. */
export const mending = (...verbs: ('repair' | 'payBill' | 'lift')[]): Step =>
  weighing(verbs, (situation) => {
    const { view, me } = situation;
    const isSaferMortgaged = isThreatened(view, me.id);
    return (option) => {
      const { verb, space = 0 } = option;
      const cost = costOf(option);
      if (verb === 'lift' && (isSaferMortgaged || me.cash - cost < IDLE_CASH)) return -Infinity;
      const cured = withDeeds(view, [space], { sabotage: null, isMortgaged: false, bills: [] });
      const rent = SWING * rentCollected(cured, me.id, [space]) * FORESIGHT * timeShare(view);
      const waste =
        verb === 'lift' ? cost - mortgageValue(view, space) : verb === 'repair' ? REPAIR_PER_PIP * mean(FACES) : cost;
      return Math.min(rent - waste, me.cash - cost - (verb === 'lift' ? IDLE_CASH : IDLE_CASH / 4));
    };
  });

/** Mortgages cost no net worth, so they come first. Otherwise it sells the unit that earns least for what it fetches. */
export const payingDebt = weighing(['raiseCash', 'bankrupt', 'sellFighter', 'sellCapital'], (situation) => {
  const { view, me, decision } = situation;
  const { amount = 0, raisable = 0 } = decision.debt ?? {};
  const mustSell = fundsOf(view, me.id) < amount && raisable >= amount;
  return ({ verb, space = 0, cash = 0 }) => {
    if (verb === 'raiseCash' || verb === 'bankrupt') return mustSell ? -OUTLAY * FORESIGHT : 0;
    if (!mustSell) return -Infinity;
    const [unit, region] = [verb === 'sellCapital' ? ('capitals' as const) : ('fighters' as const), groupOf(space)];
    const sold = withDeeds(view, [space], { [unit]: deedIn(view, space)[unit] - 1 });
    const rent = (fullRent(view, space, true) - fullRent(sold, space, true)) * trafficAt(view, me.id, space);
    const isFleet = region && !deedIn(view, space).areMercs && forceOn(view, LOTS[region]).fighters < FLEET.size;
    const loss = SWING * rent * FORESIGHT + (isFleet ? FLEET.worth * cheapness(view, region) : 0);
    return (-loss * timeShare(view) * OUTLAY) / (3 * Math.max(1, cash));
  };
});

/** A raid on a mortgaged deed destroys half as much. Whether that is worth the rent is left to the search. */
export const sheltering: Step = (situation) => {
  const { view, me } = situation;
  if (!isThreatened(view, me.id)) return [];
  return optionsFor(situation, 'mortgage')
    .filter(({ space = 0 }) => !isInWholeRegion(view, me.id, space))
    .sort((one, other) => costOf(one) - costOf(other))
    .slice(0, 2)
    .map(({ id }, place) => ({ option: id, worth: -10 - place }));
};
