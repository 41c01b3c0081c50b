// Property Combat, for the attacker and the defender.
import type { Muster } from '@shared/battle-monopoly/aids';
import { LOTS, stepsBetween } from '@shared/battle-monopoly/board';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { CAPITAL_POINTS, FIGHTER_POINTS } from '@shared/battle-monopoly/figures';
import type { Table } from '@shared/battle-monopoly/table';
import { sumOf } from '@shared/parts';
import { chanceOfTotal } from '../../odds/totals';
import { regroupingLots } from '../../rules/battle/battle-options';
import {
  canCallSupport,
  defendingLots,
  musters,
  whyMercsRefuse,
  withSupport,
  type Front,
} from '../../rules/battle/musters';
import { currentBattle, rivalsOf } from '../../rules/players';
import { unitPrice } from '../../rules/property/building';
import { hasMercsOn, isBroken, unitsIn } from '../../rules/property/holdings';
import { completes } from '../common/deals';
import { clamp, costOf, offered, worthwhile, type Scorer, type Situation } from '../common/scoring';
import { worthOfGaining, worthOfLosing } from './estate';
import { MEAN_FACE, chargeAt, hostility, spareCash, visitsLeft } from './planning';

/** A lost unit costs its price, and its rent until it is replaced. */
const UNIT_COST = { replaceable: 1.3, irreplaceable: 2.5 };
/** The part of a rival's loss that counts as a gain, shared among the rivals. */
const SPITE = 0.6;
/** The chance of being the one to buy a lot that has gone back to the bank, shared among the players. */
const REPURCHASE = 0.6;
/** A new battle must promise this much, so that it does not raid for trifles. */
const LEAST_GAIN = 60;
/** The rent that a fallen lot no longer charges counts for this many visits at most. */
const RELIEF_VISITS = 0.3;

/** The points left over from an exchange, on average. */
const WASTED_POINTS = 1;
/** The last exchange is fought in full, however little is left to destroy. */
const OVERKILL = 0.4;
/** How far luck moves the damage of one exchange. */
const LUCK = 4;

interface Forecast {
  /** The chance that the target falls. */
  falls: number;
  /** Units lost. */
  attackerLosses: number;
  defenderLosses: number;
}

const toughness = ({ force, player }: Muster) =>
  force.fighters * FIGHTER_POINTS + force.capitals * CAPITAL_POINTS[sideOf(player)];

const meanTotal = ({ dice, parts }: Muster) => dice.length * MEAN_FACE + sumOf(parts);

const fireOf = (muster: Muster) => Math.max(WASTED_POINTS, meanTotal(muster) - WASTED_POINTS);

const lossesOf = (muster: Muster, points: number) => Math.min(unitsIn(muster.force), points / FIGHTER_POINTS);

/** How a battle would go if it were fought to the end, from each side's average fire. */
function forecast(table: Table, front: Front): Forecast {
  if (whyMercsRefuse(table, front)) return { falls: 0, attackerLosses: 0, defenderLosses: 0 };
  const { attack, defence } = musters(table, front);
  const needed = Math.max(1, Math.max(FIGHTER_POINTS, toughness(defence)) / fireOf(attack) + OVERKILL);
  const lasts = Math.max(1, toughness(attack) / fireOf(defence));
  const exchanges = Math.min(needed, lasts);
  const margin = toughness(attack) - needed * fireOf(defence);
  return {
    falls: clamp(0.5 + margin / (2 * LUCK * Math.sqrt(needed)), 0, 1),
    attackerLosses: lossesOf(attack, exchanges * fireOf(defence)),
    defenderLosses: lossesOf(defence, exchanges * fireOf(attack)),
  };
}

/** What the defender stands to lose. With support, that is the whole region. */
function defenderLoss(table: Table, front: Front, { falls, defenderLosses }: Forecast): number {
  const lots = falls > 0 ? falls * worthOfLosing(table, front.defender, defendingLots(table, front)) : 0;
  return lots + defenderLosses * unitPrice(table, front.defender, front.target);
}

const attackerUnitPrice = (table: Table, { attacker, from }: Front) => unitPrice(table, attacker, LOTS[from][0] ?? 0);

/** What it gains for itself when the target falls: a claim, a chance to buy, and no more rent there. */
function spoils({ view, me }: Situation, target: number): number {
  const claiming = me.space === target ? 1 : chanceOfTotal(stepsBetween(me.space, target));
  const buying = completes(view, me.id, target) ? REPURCHASE / (rivalsOf(view, me.id).length + 1) : 0;
  const chance = Math.max(claiming, buying);
  const relief = chargeAt(view, me.id, target) * Math.min(RELIEF_VISITS, visitsLeft(view));
  return relief + (chance > 0 ? chance * worthOfGaining(view, me.id, target) : 0);
}

/** Gives the worth of attacking on a front for a fee, supposing that the defender answers as well as he can. */
function attackAppraiser(situation: Situation): (front: Front, fee: number) => number {
  const { view, me } = situation;
  const spare = spareCash(view, me);
  const rivals = rivalsOf(view, me.id);
  const spite = new Map<CharacterId, number>(
    rivals.map(({ id }) => [id, (SPITE * hostility(view, me.id, id)) / rivals.length]),
  );

  const worthOn = (front: Front, fee: number) => {
    const outcome = forecast(view, front);
    const replacing = outcome.attackerLosses * attackerUnitPrice(view, front);
    const canReplace = replacing <= spare - fee && !isBroken(view, me.id, front.from);
    const gain =
      outcome.falls * spoils(situation, front.target) +
      (spite.get(front.defender) ?? 0) * defenderLoss(view, front, outcome);
    return gain - replacing * UNIT_COST[canReplace ? 'replaceable' : 'irreplaceable'] - fee;
  };
  return (front, fee) => {
    if ((fee > 0 && fee > spare) || !spite.get(front.defender)) return 0;
    const alone = worthOn(front, fee);
    return alone > 0 && canCallSupport(view, front) ? Math.min(alone, worthOn(withSupport(front), fee)) : alone;
  };
}

export function declareBattle(situation: Situation): MonopolyOption | undefined {
  if (offered(situation, 'attackProperty').length === 0) return undefined;
  const worthOf = attackAppraiser(situation);
  return worthwhile(situation, ['attackProperty'], (option) => {
    const { region: from, space: target, target: defender } = option;
    if (!from || !defender || target === undefined) return 0;
    return worthOf({ attacker: situation.me.id, from, target, defender, supported: {} }, costOf(option)) - LEAST_GAIN;
  });
}

export function pressOn(situation: Situation): MonopolyOption | undefined {
  const battle = currentBattle(situation.view);
  const worthOf = attackAppraiser(situation);
  return worthwhile(situation, ['pressOn', 'redirect'], (option) =>
    worthOf(
      { ...battle, target: option.space ?? battle.target, defender: option.target ?? battle.defender },
      costOf(option),
    ),
  );
}

export function supportScorer({ view }: Situation): Scorer {
  const battle = currentBattle(view);
  return ({ verb }) => {
    const front = verb === 'support' ? withSupport(battle) : battle;
    const outcome = forecast(view, front);
    return SPITE * outcome.attackerLosses * attackerUnitPrice(view, front) - defenderLoss(view, front, outcome);
  };
}

/** Regulars must be even before more can be built. Mercs earn more in a heap. */
export const wantsToRegroup = ({ view, me }: Situation): boolean => !hasMercsOn(view, regroupingLots(view, me.id));
